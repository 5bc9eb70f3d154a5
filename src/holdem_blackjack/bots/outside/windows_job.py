"""A job object, which is how Windows ends a process and its descendants when their owner ends."""

import ctypes
import sys
from collections.abc import Callable

assert sys.platform == "win32"

_KILL_ON_JOB_CLOSE = 0x2000
_EXTENDED_LIMIT_INFORMATION = 9
_SET_QUOTA_AND_TERMINATE = 0x0101

_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = ctypes.c_void_p


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION on 64-bit Windows, of which only the flags are set."""

    _fields_ = (
        ("before", ctypes.c_uint64 * 2),
        ("flags", ctypes.c_uint32),
        ("after", ctypes.c_uint64 * 15),
    )


def put_in_job(pid: int) -> Callable[[], object]:
    """Returns what closes the job. Windows also closes it when this process ends, in any way.

    Failures are ignored, since the process may have ended already.
    """
    job = ctypes.c_void_p(_kernel.CreateJobObjectW(None, None))
    limits = _Limits(flags=_KILL_ON_JOB_CLOSE)
    _kernel.SetInformationJobObject(
        job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
    )
    process = ctypes.c_void_p(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
    _kernel.AssignProcessToJobObject(job, process)
    _kernel.CloseHandle(process)
    return lambda: _kernel.CloseHandle(job)
