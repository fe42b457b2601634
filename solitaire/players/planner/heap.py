"""A binary heap, since compiled code cannot use heapq. `heap[0]` is its size."""

from ...solver.kernel.runtime import compiled


@compiled
def push(heap: list[int], number: int) -> None:
    at = heap[0] = heap[0] + 1
    while at > 1 and heap[at // 2] < number:
        heap[at] = heap[at // 2]
        at //= 2
    heap[at] = number


@compiled
def pop_largest(heap: list[int]) -> int:
    largest, number = heap[1], heap[heap[0]]
    size = heap[0] = heap[0] - 1
    at, child = 1, 2
    while child <= size:
        if child < size and heap[child + 1] > heap[child]:
            child += 1
        if heap[child] <= number:
            break
        heap[at] = heap[child]
        at, child = child, 2 * child
    heap[at] = number
    return largest
