export const FULL_SCREEN_CHANNEL = 'close-call:full-screen'
export const MENU_CHANNEL = 'close-call:menu'
