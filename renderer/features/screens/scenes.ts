import { slotNow, slotsToCome } from '@shared/agenda/timetable'
import type { RoomBoard } from '@shared/protocol/boards'
import { SCENES, type Scene, type Showing } from '@shared/protocol/screens'
import type { Views } from '@shared/protocol/topics'
import type { Summary } from '@shared/protocol/summary'
import type { TournamentView } from '@shared/protocol/tournaments'
import { hasKnockout } from '@shared/tournament/tournament'
import { whereaboutsOf } from '@renderer/ui/bracket/whereabouts'

/** All that the room's scenes are made from. */
export type RoomFacts = Pick<Views, 'order' | 'screen' | 'boards' | 'tableNames'> & {
  summary: Summary
  onShow: TournamentView[]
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

const HAS_CONTENT: Record<Scene, (facts: RoomFacts, tournaments: TournamentView[]) => boolean> = {
  'tournament-podium': (_, all) => all.some(({ step }) => step === 'finished'),
  podium: ({ summary }) =>
    summary.podium.length + summary.awards.length + summary.everybody.length > 0,
  entrants: (_, all) => all.length > 0,
  tables: ({ summary }, all) =>
    summary.tables.length > 0 || underWay(all).some(({ heats }) => whereaboutsOf(heats).size > 0),
  scores: ({ boards }) => boards.some(isRunning),
  bracket: (_, all) => all.some(({ heats }) => hasKnockout(heats)),
  'tournament-standings': (_, all) =>
    all.some(({ standings }) => standings.some(({ played }) => played > 0)),
  results: ({ summary }) => summary.results.length > 0,
  standings: ({ summary }) => summary.standings.length > 0,
  timer: (facts, all) => all.some(({ timer }) => timer) || isOnBreak(facts),
  order: (facts) => isOnBreak(facts) || slotsToCome(facts.order.slots).length > 0,
  joining: ({ screen }) => screen.joining !== null,
  message: ({ screen }) => screen.settings.message !== '',
}

export function hasContent(scene: Scene, facts: RoomFacts, tournaments: TournamentView[]): boolean {
  return HAS_CONTENT[scene](facts, tournaments)
}

/** The one that was chosen for a screen, or else all that are on show. */
export function tournamentsOn(showing: Showing, { onShow }: RoomFacts): TournamentView[] {
  const chosen = onShow.filter(({ id }) => showing.kind === 'scenes' && id === showing.tournamentId)
  return chosen.length > 0 ? chosen : onShow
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

/** Those that have started, for as long as the evening goes on. */
export function underWay(tournaments: TournamentView[]): TournamentView[] {
  return tournaments.filter(({ tonight, step }) => tonight && step !== 'check-in')
}

export function isOnBreak({ order }: RoomFacts): boolean {
  return order.tonight && slotNow(order.slots)?.kind === 'break'
}

/** The scenes that a screen goes through, leaving out any that has nothing to show. */
export function scenesOf(showing: Showing, facts: RoomFacts): Scene[] {
  const wanted = showing.kind === 'scenes' ? inOrder(showing.scenes) : automaticScenes(facts)
  return wanted.filter((scene) => hasContent(scene, facts, tournamentsOn(showing, facts)))
}

export function inOrder(scenes: Scene[]): Scene[] {
  return SCENES.filter((scene) => scenes.includes(scene))
}

/** Nothing that is being prepared is among them: a tournament at check-in, or a plan not yet begun. */
function automaticScenes(facts: RoomFacts): Scene[] {
  const { summary, order, screen } = facts
  if (isOnBreak(facts)) return ['order']
  if (summary.ended && summary.everybody.length > 0) return ['podium', 'message']
  if (summary.ended) return ['podium', 'tournament-podium', 'standings', 'message']
  const { length: tournaments } = underWay(facts.onShow)
  const scenes: Scene[] = ['tables', 'message']
  if (facts.boards.some(isAutomatic)) scenes.push('scores')
  if (tournaments > 0) scenes.push('tournament-podium', 'bracket', 'tournament-standings')
  // A corner has room for one timer.
  if (tournaments > 1) scenes.push('timer')
  // With no league and nothing else being played, these would only blur the tournament's own.
  if (tournaments === 0 || summary.season !== null || summary.tables.length > 0) {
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
