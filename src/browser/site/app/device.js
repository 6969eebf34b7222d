// What the page must know of the device and can't find out by trying.

/** Only WebKit has gesture events, and an iPad calls itself a Mac, which has no touch screen. */
export const IS_IPAD_OR_IPHONE = "GestureEvent" in window && navigator.maxTouchPoints > 0;
