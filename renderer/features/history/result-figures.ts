import type { Named, ScoredSide } from '@shared/league/ledger'
import type { ResultRecord } from '@shared/protocol/results'
import type { GameEnd } from '@shared/score-sheets/series'
import { timesNote } from '@renderer/features/score-sheet/columns'

/** One kind of figure that a result's sides have, besides their totals. */
export interface FigureColumn {
  kind: 'round' | 'game' | 'category' | 'tie'
  heading: string
  /** In full: "Round 2, Bonus". */
  label: string
  note?: string
  of: (side: ScoredSide<Named>) => number | null
  /** How a game of a series went. */
  end?: (side: ScoredSide<Named>) => GameEnd | null
}

/** As its own score sheet had them, whatever the game's has become. */
export function figureColumns({ form, sides }: ResultRecord): FigureColumn[] {
  const { categories = [], tieBreaks = [], byRounds = false } = form ?? {}
  const most = (count: (side: ScoredSide<Named>) => number | undefined): number[] => [
    ...Array(Math.max(0, ...sides.map((side) => count(side) ?? 0))).keys(),
  ]
  const ofCategories = most(({ cells }) => cells?.length).flatMap((round) =>
    categories.map((category, index): FigureColumn => ({
      kind: 'category',
      heading: byRounds ? `R${round + 1} ${category.name}` : category.name,
      label: byRounds ? `Round ${round + 1}, ${category.name}` : category.name,
      note: timesNote(category),
      of: ({ cells }) => cells?.[round]?.[index] ?? null,
    })),
  )
  const ofRounds = most(({ rounds }) => rounds?.length).map((round): FigureColumn => ({
    kind: 'round',
    heading: `R${round + 1}`,
    label: `Round ${round + 1}`,
    of: ({ rounds }) => rounds?.[round] ?? null,
  }))
  const ofGames = most(({ games, rounds = games }) => rounds?.length).map((game): FigureColumn => ({
    kind: 'game',
    heading: `Game ${game + 1}`,
    label: `Game ${game + 1}`,
    of: ({ rounds }) => rounds?.[game] ?? null,
    end: ({ games }) => games?.[game] ?? null,
  }))
  // With no scores, the games won and drawn say it all.
  if (form?.bestOf) return ofRounds.length > 0 ? ofGames : []
  const ofTies = tieBreaks.map(({ name, fewest }, step): FigureColumn => ({
    kind: 'tie',
    heading: name,
    label: name,
    note: `${fewest ? 'fewest' : 'most'} wins a tie`,
    of: (side) => side.tieBreaks?.[step] ?? null,
  }))
  return [
    ...(ofCategories.length > 0 ? ofCategories : ofRounds),
    ...ofTies.filter(({ of }) => sides.some((side) => of(side) !== null)),
  ]
}
