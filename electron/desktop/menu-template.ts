import type { MenuItemConstructorOptions as Item } from 'electron'
import type { MenuAction } from '@shared/protocol/bridge'
import { PAGE_TITLES, type PanelPage } from '@shared/protocol/pages'

export interface MenuOptions {
  mac: boolean
  ask: (action: MenuAction) => void
  openLog: () => void
  showAbout: () => void
}

const separator: Item = { type: 'separator' }

/** There is no Reload or Close: a clicker's F5 or a stray Ctrl+W must not end the show. */
export function menuTemplate({ mac, ask, openLog, showAbout }: MenuOptions): Item[] {
  const action = (id: MenuAction, label: string, keys: Item = {}): Item => ({
    id,
    label,
    click: () => ask(id),
    ...keys,
  })
  /** Names a key that the page itself handles. macOS cannot show a key without also taking it. */
  const hint = (accelerator: string): Item =>
    mac ? {} : { accelerator, registerAccelerator: false }
  const onMac = (...items: Item[]): Item[] => (mac ? items : [])
  const elsewhere = (...items: Item[]): Item[] => (mac ? [] : items)

  return [
    ...onMac({ role: 'appMenu' }),
    {
      label: 'File',
      submenu: [
        action('save-match', 'Save match file…', { accelerator: 'CmdOrCtrl+S' }),
        ...elsewhere(separator, { role: 'quit', label: 'Quit', accelerator: 'Ctrl+Q' }),
      ],
    },
    {
      label: 'Edit',
      submenu: [
        { role: 'undo', label: 'Undo typing', ...hint('Ctrl+Z') },
        { role: 'redo', label: 'Redo typing', ...hint('Ctrl+Shift+Z') },
        separator,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll', label: 'Select all', ...hint('Ctrl+A') },
      ],
    },
    {
      label: 'Match',
      submenu: [
        action('undo', 'Undo move', hint('Ctrl+Z')),
        action('redo', 'Redo move', hint('Ctrl+Shift+Z')),
        separator,
        action('blank', 'Blank screen', hint('B')),
      ],
    },
    {
      label: 'View',
      submenu: [
        ...(Object.keys(PAGE_TITLES) as PanelPage[]).map((page, index) =>
          action(page, PAGE_TITLES[page], {
            accelerator: `CmdOrCtrl+${page === 'settings' ? ',' : index + 1}`,
          }),
        ),
        separator,
        { role: 'zoomIn', label: 'Zoom in' },
        // Plus needs Shift on many keyboards.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomOut', label: 'Zoom out' },
        { role: 'resetZoom', label: 'Actual size' },
        separator,
        { role: 'togglefullscreen', label: 'Full screen' },
      ],
    },
    ...onMac({ role: 'windowMenu' }),
    {
      role: 'help',
      submenu: [
        action('guide', 'Guide to an evening', { accelerator: 'F1' }),
        action('rules', 'How to play'),
        { id: 'log', label: 'Open the error log', click: openLog },
        ...elsewhere(separator, { id: 'about', label: 'About Close Call', click: showAbout }),
      ],
    },
  ]
}
