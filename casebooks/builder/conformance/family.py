"""A process with all that it starts, so that they can be ended together."""

import os
import signal
import sys
from contextlib import suppress

if sys.platform == "win32":
    import ctypes

    KERNEL = ctypes.windll.kernel32
    MAY_ASSIGN = 0x0101  # PROCESS_SET_QUOTA and PROCESS_TERMINATE

    class Family:
        """A job object."""

        def __init__(self, pid: int) -> None:
            self.job = KERNEL.CreateJobObjectW(None, None)
            process = KERNEL.OpenProcess(MAY_ASSIGN, False, pid)
            KERNEL.AssignProcessToJobObject(self.job, process)
            KERNEL.CloseHandle(process)

        def kill(self) -> None:
            KERNEL.TerminateJobObject(self.job, 1)
            KERNEL.CloseHandle(self.job)

else:

    class Family:
        """The group of a process that was started in a new session."""

        def __init__(self, pid: int) -> None:
            self.group = pid

        def kill(self) -> None:
            with suppress(ProcessLookupError, PermissionError):  # They have ended.
                os.killpg(self.group, signal.SIGKILL)
