import type { Scene, ScreenRow } from '@shared/protocol/screens'
import { tableName, type TableNames } from '@shared/protocol/tables'
import { inOrder } from './scenes'

export const SCENE_LABELS: Record<Scene, string> = {
  tables: 'Find your table',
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

export function showingText({ showing, tableId, display }: ScreenRow, names: TableNames): string {
  if (display === 'off') return 'Off'
  switch (showing.kind) {
    case 'automatic':
      return `Automatic: ${tableId === null ? 'the room' : tableName(tableId, names)}`
    case 'blank':
      return 'Blank'
    case 'table':
      return tableName(showing.tableId, names)
    case 'scenes':
      return inOrder(showing.scenes)
        .map((scene) => SCENE_LABELS[scene])
        .join(', ')
  }
}
