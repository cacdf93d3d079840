import { slotNow, slotsToCome } from '@shared/agenda/timetable'
import type { RoomBoard } from '@shared/protocol/boards'
import { SCENES, type Scene, type Showing } from '@shared/protocol/screens'
import type { Views } from '@shared/protocol/topics'
import type { Summary } from '@shared/protocol/summary'
import type { TournamentView } from '@shared/protocol/tournaments'
import { hasKnockout } from '@shared/tournament/tournament'
import { whereaboutsOf } from '@renderer/ui/bracket/whereabouts'

/** All that the room's scenes are made from. */
export type RoomFacts = Pick<Views, 'tournament' | 'order' | 'screen' | 'boards' | 'tableNames'> & {
  summary: Summary
}

/** People who are looking for their own name need longer than those who are only watching. */
export const PAGE_MS: Record<Scene, number> = {
  'tournament-podium': 12_000,
  podium: 12_000,
  entrants: 10_000,
  tables: 15_000,
  scores: 10_000,
  bracket: 15_000,
  'tournament-standings': 10_000,
  results: 10_000,
  standings: 10_000,
  timer: 15_000,
  order: 10_000,
  joining: 15_000,
  message: 8000,
}

const HAS_CONTENT: Record<Scene, (facts: RoomFacts) => boolean> = {
  'tournament-podium': ({ tournament }) => tournament?.step === 'finished',
  podium: ({ summary }) =>
    summary.podium.length + summary.awards.length + summary.everybody.length > 0,
  entrants: ({ tournament }) => tournament !== null,
  tables: (facts) =>
    facts.summary.tables.length > 0 || whereaboutsOf(underWay(facts)?.heats ?? []).size > 0,
  scores: ({ boards }) => boards.some(isRunning),
  bracket: ({ tournament }) => hasKnockout(tournament?.heats ?? []),
  'tournament-standings': ({ tournament }) =>
    (tournament?.standings ?? []).some(({ played }) => played > 0),
  results: ({ summary }) => summary.results.length > 0,
  standings: ({ summary }) => summary.standings.length > 0,
  timer: (facts) => Boolean(facts.tournament?.timer) || isOnBreak(facts),
  order: (facts) => isOnBreak(facts) || slotsToCome(facts.order.slots).length > 0,
  joining: ({ screen }) => screen.joining !== null,
  message: ({ screen }) => screen.settings.message !== '',
}

export function hasContent(scene: Scene, facts: RoomFacts): boolean {
  return HAS_CONTENT[scene](facts)
}

function isRunning({ stage }: RoomBoard): boolean {
  return stage !== 'blank' && stage !== 'final'
}

/** A sheet with neither a table nor rounds is a result that is being typed in, which is no show. */
function isAutomatic(board: RoomBoard): boolean {
  return isRunning(board) && (board.tableId !== null || board.round !== null)
}

/** What the scene of running scores goes through, by table. */
export function runningBoards({ kind }: Showing, { boards }: RoomFacts): RoomBoard[] {
  return boards
    .filter(kind === 'scenes' ? isRunning : isAutomatic)
    .sort((a, b) => (a.tableId ?? 0) - (b.tableId ?? 0))
}

/** The open tournament, once it has started, and unless it is left over from another evening. */
export function underWay({ tournament }: Pick<RoomFacts, 'tournament'>): TournamentView | null {
  return tournament?.tonight && tournament.step !== 'check-in' ? tournament : null
}

export function isOnBreak({ order }: RoomFacts): boolean {
  return order.tonight && slotNow(order.slots)?.kind === 'break'
}

/** The scenes that a screen goes through, leaving out any that has nothing to show. */
export function scenesOf(showing: Showing, facts: RoomFacts): Scene[] {
  const wanted = showing.kind === 'scenes' ? inOrder(showing.scenes) : automaticScenes(facts)
  return wanted.filter((scene) => hasContent(scene, facts))
}

export function inOrder(scenes: Scene[]): Scene[] {
  return SCENES.filter((scene) => scenes.includes(scene))
}

/** Nothing that is being prepared is among them: a tournament at check-in, or a plan not yet begun. */
function automaticScenes(facts: RoomFacts): Scene[] {
  const { summary, order, screen } = facts
  if (isOnBreak(facts)) return ['order']
  if (summary.ended && summary.everybody.length > 0) return ['podium', 'message']
  if (summary.ended) {
    const podiums: Scene[] = summary.hadTournament ? ['podium', 'tournament-podium'] : ['podium']
    return [...podiums, 'standings', 'message']
  }
  const tournament = underWay(facts)
  const scenes: Scene[] = ['tables', 'message']
  if (facts.boards.some(isAutomatic)) scenes.push('scores')
  if (tournament) scenes.push('tournament-podium', 'bracket', 'tournament-standings')
  // With no league and nothing else being played, these would only blur the tournament's own.
  if (!tournament || summary.season !== null || summary.tables.length > 0) {
    scenes.push('results', 'standings')
  }
  if (screen.joining?.forCards) scenes.push('joining')
  if (order.tonight && order.slots.some(({ startedAt }) => startedAt !== null)) {
    return slotNow(order.slots) ? inOrder([...scenes, 'order']) : ['order', ...inOrder(scenes)]
  }
  return inOrder(scenes)
}

/** Whether those who look at it are playing against the tournament's clock. */
export function followsRound(showing: Showing): boolean {
  return isOrHas(showing, ['tables', 'scores', 'bracket', 'tournament-standings', 'timer'])
}

export function followsBreak(showing: Showing): boolean {
  return isOrHas(showing, ['timer', 'order'])
}

function isOrHas(showing: Showing, scenes: Scene[]): boolean {
  if (showing.kind !== 'scenes') return showing.kind === 'automatic'
  return showing.scenes.some((scene) => scenes.includes(scene))
}
