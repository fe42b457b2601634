// How the page stops Python in mid-work.
//
// A busy worker reads no messages, and shared memory needs special headers. But a worker can ask,
// at any time, whether a blob: address still exists. So the page revokes one to say "stop".

const SIGINT = 2;
const ASK_EVERY_MS = 100;

export const newSignal = () => URL.createObjectURL(new Blob());
export const raise = (signal) => URL.revokeObjectURL(signal);

function isRaised(signal) {
  const request = new XMLHttpRequest();
  request.open("GET", signal, false);
  try {
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

// Stands in for Pyodide's interrupt buffer, of which Python reads the first number as it runs.
export function interruptBuffer(signal) {
  let next = 0;
  return {
    get 0() {
      if (Date.now() < next) return 0;
      next = isRaised(signal) ? Infinity : Date.now() + ASK_EVERY_MS;
      return next === Infinity ? SIGINT : 0;
    },
    set 0(_) {},
  };
}
