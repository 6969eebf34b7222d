/* A pen and a touch screen for Wine, which has neither.
 *
 * A test loads this into the game as a hook. It then sends the game WM_COPYDATA, with a pointer message's
 * number and its samples. This delivers that message, and answers user32's questions about it.
 */

#define _WIN32_WINNT 0x0A00
#include <windows.h>

#include <string.h>

/* The game never sees the screen's size in any other unit, so the device may have any resolution. */
enum { DEVICE_UNITS_TO_A_PIXEL = 16, SCREEN_SIDE = 4096 };

/* The samples of the message that is being delivered, newest first. */
static const POINTER_PEN_INFO *samples;
static UINT32 sample_count;

static BOOL is_known(UINT32 id) {
    return sample_count > 0 && samples->pointerInfo.pointerId == id;
}

static BOOL WINAPI get_type(UINT32 id, POINTER_INPUT_TYPE *type) {
    if (!is_known(id)) return FALSE;
    *type = samples->pointerInfo.pointerType;
    return TRUE;
}

static BOOL WINAPI get_pen_history(UINT32 id, UINT32 *count, POINTER_PEN_INFO *history) {
    if (!is_known(id) || samples->pointerInfo.pointerType != PT_PEN) return FALSE;
    for (UINT32 i = 0; i < min(*count, sample_count); i++) history[i] = samples[i];
    *count = sample_count;
    return TRUE;
}

static BOOL WINAPI get_history(UINT32 id, UINT32 *count, POINTER_INFO *history) {
    if (!is_known(id)) return FALSE;
    for (UINT32 i = 0; i < min(*count, sample_count); i++) history[i] = samples[i].pointerInfo;
    *count = sample_count;
    return TRUE;
}

static BOOL WINAPI get_rects(HANDLE device, RECT *of_device, RECT *of_screen) {
    (void)device;
    const int side = SCREEN_SIDE * DEVICE_UNITS_TO_A_PIXEL;
    return SetRect(of_device, 0, 0, side, side) && SetRect(of_screen, 0, 0, SCREEN_SIDE, SCREEN_SIDE);
}

/* Makes the game's calls of an imported function go to another. */
static void replace(const char *name, void *function) {
    BYTE *game = (BYTE *)GetModuleHandleW(NULL);
    IMAGE_NT_HEADERS *headers = (void *)(game + ((IMAGE_DOS_HEADER *)game)->e_lfanew);
    IMAGE_IMPORT_DESCRIPTOR *library =
        (void *)(game + headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress);
    for (; library->Name; library++) {
        IMAGE_THUNK_DATA *import = (void *)(game + library->OriginalFirstThunk);
        for (void **slot = (void *)(game + library->FirstThunk); import->u1.AddressOfData; import++, slot++) {
            IMAGE_IMPORT_BY_NAME *named = (void *)(game + import->u1.AddressOfData);
            if (IMAGE_SNAP_BY_ORDINAL(import->u1.Ordinal) || strcmp((char *)named->Name, name) != 0) continue;
            DWORD protection;
            VirtualProtect(slot, sizeof *slot, PAGE_READWRITE, &protection);
            *slot = function;
        }
    }
}

static WNDPROC games_procedure;

static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    if (message != WM_COPYDATA) return CallWindowProcW(games_procedure, window, message, wparam, lparam);
    const COPYDATASTRUCT *data = (const COPYDATASTRUCT *)lparam;
    samples = data->lpData;
    sample_count = data->cbData / sizeof *samples;
    CallWindowProcW(games_procedure, window, (UINT)data->dwData, samples->pointerInfo.pointerId, 0);
    sample_count = 0;
    return TRUE;
}

/* Takes over the first window that is sent WM_NULL. */
__declspec(dllexport) LRESULT CALLBACK hook(int code, WPARAM wparam, LPARAM lparam) {
    const CWPSTRUCT *call = (const CWPSTRUCT *)lparam;
    if (code == HC_ACTION && call->message == WM_NULL && games_procedure == NULL) {
        replace("GetPointerType", get_type);
        replace("GetPointerPenInfoHistory", get_pen_history);
        replace("GetPointerInfoHistory", get_history);
        replace("GetPointerDeviceRects", get_rects);
        games_procedure = (WNDPROC)SetWindowLongPtrW(call->hwnd, GWLP_WNDPROC, (LONG_PTR)procedure);
    }
    return CallNextHookEx(NULL, code, wparam, lparam);
}
