import type { Scene, ScreenRow } from '@shared/protocol/screens'
import { tableName } from '@shared/protocol/tables'
import { isolated } from '@renderer/ui/wording'
import { inOrder, type RoomFacts } from './scenes'

export const SCENE_LABELS: Record<Scene, string> = {
  tables: 'Find your table',
  scores: 'Running scores',
  results: 'Results',
  standings: 'League standings',
  podium: 'Podium and awards',
  order: 'The plan',
  timer: 'Timer',
  joining: 'Join code',
  message: 'Message',
  entrants: 'Who has entered',
  bracket: 'Bracket',
  'tournament-standings': 'Tournament standings',
  'tournament-podium': 'Tournament podium',
}

export function showingText(
  { showing, tableId, display }: ScreenRow,
  { tableNames: names, boards, onShow }: RoomFacts,
): string {
  if (display === 'off') return 'Off'
  switch (showing.kind) {
    case 'automatic':
      return `Automatic: ${tableId === null ? 'the room' : tableName(tableId, names)}`
    case 'blank':
      return 'Blank'
    case 'table':
      return tableName(showing.tableId, names)
    case 'sheet': {
      const game = boards.find(({ sheetId }) => sheetId === showing.sheetId)?.game
      return game ? `Score sheet: ${isolated(game)}` : 'A score sheet'
    }
    case 'scenes': {
      const scenes = inOrder(showing.scenes).map((scene) => SCENE_LABELS[scene])
      const chosen = onShow.find(({ id }) => id === showing.tournamentId)
      return `${chosen ? `${isolated(chosen.setup.name)}: ` : ''}${scenes.join(', ')}`
    }
  }
}
