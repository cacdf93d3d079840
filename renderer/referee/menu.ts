import { at } from '@shared/base/seats'
import { GAMES } from '@shared/games/registry'
import type { MenuAction } from '@shared/protocol/bridge'
import { useRoom } from '../link/room'
import { showRules, toggleBlank } from './commands'
import { useMoves } from './moves'
import { useNavigation } from './navigation'
import { useNotices } from './notices'
import { saveMatchFile } from './save-match'

/** Does what an item of the desktop app's menu asks. */
export function followMenu(action: MenuAction): void {
  const { match } = useRoom()
  switch (action) {
    case 'blank':
      return toggleBlank()
    case 'rules':
      return showRules(match?.game ?? at(GAMES, 0).id)
    case 'undo':
    case 'redo':
    case 'save-match':
      if (!match) return useNotices().show('No match is on the table. Start or resume one first.')
      if (action === 'save-match') return void saveMatchFile(match)
      useNavigation().returnToTable()
      return void useMoves()[action]()
    default:
      return useNavigation().open(action)
  }
}
