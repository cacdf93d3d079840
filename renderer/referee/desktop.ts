import type { DesktopBridge } from '@shared/protocol/bridge'

/** Undefined in a browser. */
export const desktop = (window as { closeCall?: DesktopBridge }).closeCall
