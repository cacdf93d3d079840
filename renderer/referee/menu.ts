import { at } from '@shared/base/seats'
import { GAMES } from '@shared/games/registry'
import type { MenuAction } from '@shared/protocol/bridge'
import { useRoom } from '../link/room'
import { showRules, toggleBlank } from './covers'
import { useMoves } from '@renderer/table/moves'
import { useNavigation } from '@renderer/table/navigation'
import { useNotices } from '@renderer/link/notices'
import { saveMatchFile } from '@renderer/features/matches/save-match'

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
