"""Real key presses on the desktop of Windows, and what a program's windows then say."""

import ctypes
from ctypes import wintypes

user32, kernel32 = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
user32.GetClipboardData.restype = wintypes.HANDLE
kernel32.GlobalLock.restype = ctypes.c_wchar_p
user32.VkKeyScanW.argtypes, user32.VkKeyScanW.restype = [wintypes.WCHAR], wintypes.SHORT

_SHIFT, _KEY_UP, _UNICODE_TEXT = 0x10, 2, 13
_KEYS = {"Tab": 0x09, "Return": 0x0D, "ctrl": 0x11, "Escape": 0x1B}
_CHARACTERS = {"space": " ", "question": "?"}
_Visitor = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)


class WindowsScreen:
    """Like `virtual_screen.Screen`, with the same names for keys, for one process."""

    def __init__(self, process_id):
        self._process_id = process_id

    def focus(self):
        user32.SetForegroundWindow(self._windows()[0])

    def title(self):
        return next(map(_text_of, self._windows()), "")

    def message(self):
        """The words in one of the system's own message boxes."""
        parts = [_listed(user32.EnumChildWindows, window) for window in self._windows()]
        return " ".join(_text_of(part) for window in parts for part in window)

    def press(self, *keys):
        for chord in keys:
            _press_together([code for key in chord.split("+") for code in _codes_of(key)])

    def enter(self, text):
        for character in text:
            _press_together(_codes_of(character))
        self.press("Return")

    def clipboard(self):
        if not user32.OpenClipboard(None):
            return ""
        data = wintypes.HANDLE(user32.GetClipboardData(_UNICODE_TEXT))
        text = kernel32.GlobalLock(data)
        kernel32.GlobalUnlock(data)
        user32.CloseClipboard()
        return text or ""

    def is_blank(self):
        """Keys wait for a window that is not yet painted, so it only has to be there."""
        return not self._windows()

    def _windows(self):
        return [
            window
            for window in _listed(user32.EnumWindows)
            if user32.IsWindowVisible(window) and _owner_of(window) == self._process_id
        ]


def _listed(enumerate_windows, *parent):
    found = []
    enumerate_windows(*parent, _Visitor(lambda each, _: not found.append(wintypes.HWND(each))), 0)
    return found


def _owner_of(window):
    process_id = wintypes.DWORD()
    user32.GetWindowThreadProcessId(window, ctypes.byref(process_id))
    return process_id.value


def _text_of(window):
    text = ctypes.create_unicode_buffer(1000)
    user32.GetWindowTextW(window, text, len(text))
    return text.value


def _codes_of(key):
    if key in _KEYS:
        return [_KEYS[key]]
    shifted, code = divmod(user32.VkKeyScanW(_CHARACTERS.get(key, key)), 256)
    return [_SHIFT, code] if shifted else [code]


def _press_together(codes):
    for flags, order in ((0, codes), (_KEY_UP, codes[::-1])):
        for code in order:
            user32.keybd_event(code, user32.MapVirtualKeyW(code, 0), flags, 0)
