"""Writes down the exit code of a kernel that dies. Jupyter itself says only that it died.

conftest.py runs this in pytest's process, and every Jupyter server that a test starts runs it too.
"""

import os
import signal

from jupyter_client.provisioning import LocalProvisioner

usual_poll = LocalProvisioner.poll


async def poll(provisioner):
    code = await usual_poll(provisioner)
    if code is not None and provisioner.process and not provisioner.parent.shutting_down:
        cause = f" ({signal.strsignal(-code)})" if code < 0 else ""
        with open(os.environ["DEAD_KERNELS"], "a", encoding="utf-8") as log:
            print(f"A kernel died with exit code {code}{cause}.", file=log)
    return code


LocalProvisioner.poll = poll
