import type { Summary, SummaryChoice } from '@shared/protocol/summary'

export type Scene = 'tables' | 'results' | 'standings' | 'podium' | 'awards' | 'message'

/** People who are looking for their own name need longer than those who are only watching. */
export const PAGE_MS: Record<Scene, number> = {
  tables: 15_000,
  results: 10_000,
  standings: 10_000,
  podium: 12_000,
  awards: 12_000,
  message: 8000,
}

/** The scenes that a choice goes through, leaving out any that has nothing to show. */
export function scenesOf(choice: SummaryChoice, summary: Summary, message: string): Scene[] {
  const contents = { ...summary, message }
  return scenesWanted(choice, summary).filter((scene) => contents[scene].length > 0)
}

function scenesWanted(choice: SummaryChoice, { ended }: Summary): Scene[] {
  if (choice === 'podium') return ['podium', 'awards']
  if (choice !== 'cycle') return [choice]
  return [
    ...(ended ? (['podium', 'awards'] as const) : (['tables', 'results'] as const)),
    'standings',
    'message',
  ]
}
