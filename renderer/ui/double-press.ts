/** Two presses closer than this are one nervous thumb. */
export const DOUBLE_PRESS_MS = 350
