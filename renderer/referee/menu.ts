import type { MenuAction } from '@shared/protocol/bridge'
import { saveMatchFile } from '@renderer/features/matches/save-match'
import { useNotices } from '@renderer/link/notices'
import { useMoves } from '@renderer/table/moves'
import { useNavigation } from '@renderer/table/navigation'
import { useRoom } from '../link/room'
import { showRules, toggleBlank } from './covers'

/** Does what an item of the desktop app's menu asks. */
export function followMenu(action: MenuAction): void {
  const { match } = useRoom()
  switch (action) {
    case 'blank':
      return toggleBlank()
    case 'rules':
      return showRules()
    case 'undo':
    case 'redo':
    case 'save-match':
      if (!match) return useNotices().show('No match is on the table. Start or resume one first.')
      if (action === 'save-match') return void saveMatchFile(match)

      return void useMoves()[action]()
    default:
      return useNavigation().open(action)
  }
}
