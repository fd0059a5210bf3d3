"""A process with all that it starts, so that they can be ended together."""

import os
import signal
import sys
from contextlib import suppress

if sys.platform == "win32":
    import ctypes

    KERNEL = ctypes.windll.kernel32
    MAY_ASSIGN = 0x0101  # PROCESS_SET_QUOTA and PROCESS_TERMINATE
    LIMITS = 9  # JobObjectExtendedLimitInformation
    LIMITS_SIZE = 144 if sys.maxsize > 2**32 else 112  # Its bytes.
    KILL_ON_CLOSE = bytes(16) + (0x2000).to_bytes(4, "little")  # Up to its LimitFlags.

    class Family:
        """A job object. Windows ends it when its handle closes, even if we die."""

        def __init__(self, pid: int) -> None:
            self.job = KERNEL.CreateJobObjectW(None, None)
            limits = ctypes.create_string_buffer(KILL_ON_CLOSE, LIMITS_SIZE)
            KERNEL.SetInformationJobObject(self.job, LIMITS, limits, LIMITS_SIZE)
            process = KERNEL.OpenProcess(MAY_ASSIGN, False, pid)
            KERNEL.AssignProcessToJobObject(self.job, process)
            KERNEL.CloseHandle(process)

        def kill(self) -> None:
            KERNEL.CloseHandle(self.job)

else:

    class Family:
        """The group of a process that was started in a new session."""

        def __init__(self, pid: int) -> None:
            self.group = pid

        def kill(self) -> None:
            with suppress(ProcessLookupError, PermissionError):  # They have ended.
                os.killpg(self.group, signal.SIGKILL)
