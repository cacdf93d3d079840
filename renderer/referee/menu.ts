import type { MenuAction } from '@shared/protocol/bridge'
import { PAGE_TITLES, type PanelPage } from '@shared/protocol/pages'
import { guideOpen } from '@renderer/features/help/guide'
import { saveMatchFile } from '@renderer/features/matches/save-match'
import { useNotices } from '@renderer/link/notices'
import { useMoves } from '@renderer/table/moves'
import { useNavigation } from '@renderer/table/navigation'
import { useRoom } from '../link/room'
import { playDemonstration, toggleBlank } from './covers'

const isPage = (action: MenuAction): action is PanelPage => action in PAGE_TITLES

/** Does what an item of the desktop app's menu asks. */
export function followMenu(action: MenuAction): void {
  if (action === 'guide') return void (guideOpen.value = true)
  if (isPage(action)) return useNavigation().open(action)
  const { match } = useRoom()
  if (!match && action === 'rules') return useNavigation().open('library', 'games')
  if (!match) return useNotices().show('No match is open. Go to its table from Tonight first.')
  switch (action) {
    case 'blank':
      return toggleBlank()
    case 'rules':
      return playDemonstration()
    case 'save-match':
      return void saveMatchFile(match)
    case 'undo':
    case 'redo':
      return void useMoves()[action]()
  }
}
