import { estimate, type TimedMatch } from '@shared/agenda/estimate'
import { hasBegun, type Entry, type Link, type Order } from '@shared/agenda/order'
import { stepTitle } from '@shared/agenda/plan'
import { groupingFor } from '@shared/agenda/grouping'
import { SHIPPED_TEMPLATES } from '@shared/agenda/templates'
import type { Slot } from '@shared/agenda/timetable'
import { isGameId } from '@shared/games/registry'
import type { OrderView, StepDetail } from '@shared/protocol/agenda'
import { isPanel, type Role } from '@shared/protocol/roles'
import { USUAL_EVENING } from '@shared/tournament/planning/recommend'
import type { Sitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { sessionIfAny } from '../sessions'
import { progressView } from '../tournaments'
import { forDeckInPlay } from './choices'
import { currentOrder } from './tonight'

export function orderView(basics: Basics, role: Role): OrderView {
  const { store, world } = basics
  const { order, tonight } = currentOrder(basics)
  const { name, allowed, startsAt, expected, entries, endsOnNames = false } = order
  const people = headcount(basics, order)

  const histories = new Map<string, TimedMatch[]>()
  function historyOf(game: string): TimedMatch[] {
    const history = histories.get(game) ?? store.order.timedMatches(game)
    histories.set(game, history)
    return history
  }
  const rows = entries.map((entry) => ({
    entry,
    detail: detailOf(basics, entry, people, historyOf),
  }))
  const slots = rows.map(({ entry, detail }) => slotOf(basics, entry, detail))

  const view = { name, allowed, startsAt, slots, now: world.now(), tonight, planning: null }
  if (!isPanel(role)) return view
  const details = Object.fromEntries(rows.map(({ entry, detail }) => [entry.id, detail]))
  const templates = [
    ...store.order.templates().map((template) => ({ ...template, shipped: false })),
    ...SHIPPED_TEMPLATES.map((template) => ({ ...template, shipped: true })),
  ].map((each) => ({ ...each, steps: each.steps.map((step) => forDeckInPlay(store, step)) }))
  return { ...view, planning: { expected, endsOnNames, people, details, templates } }
}

/** People are still arriving until the first game, so until then the larger number holds. */
function headcount({ store, world }: Basics, { entries, expected }: Order): number {
  const session = entries.length > 0 ? store.sessions.current(world.now()) : undefined
  const attendees = session ? store.checkIns.attendees(session.id) : []
  const here = attendees.filter(({ goneHome }) => !goneHome).length
  const playing = hasBegun(entries.filter(({ step }) => step.kind !== 'break'))
  return playing && here > 1 ? here : Math.max(here, expected)
}

function detailOf(
  { store }: Basics,
  { step, run }: Entry,
  people: number,
  historyOf: (game: string) => TimedMatch[],
): StepDetail {
  const link = run.state === 'started' ? run.link : null
  if (step.kind !== 'game') {
    const estimated = step.kind === 'break' ? step.minutes : USUAL_EVENING
    return { step, link, estimated, timed: 0, grouping: null }
  }
  const grouping = groupingFor(step, people)
  if (!isGameId(step.game)) {
    const usual = store.games.usualLength(step.game)
    const known = usual?.minutes ?? store.games.library().find(step.game)?.minutes
    if (known) return { step, link, estimated: known, timed: usual?.plays ?? 0, grouping }
  }
  const table = { seats: grouping.seats, options: step.options }
  const { minutes, timed } = estimate(step.game, table, historyOf(step.game))
  return { step, link, estimated: minutes, timed, grouping }
}

function slotOf(basics: Basics, { id, step, run }: Entry, { estimated, link }: StepDetail): Slot {
  const tournament =
    link?.kind === 'tournament' ? basics.store.tournaments.byId(link.tournamentId) : undefined
  return {
    id,
    kind: step.kind,
    title: tournament?.setup.name ?? stepTitle(step, dealsRealPeople(basics)),
    game: step.kind === 'game' ? step.game : tournament?.setup.game,
    state: run.state !== 'started' ? run.state : isOver(basics, run.link) ? 'done' : 'now',
    minutes: step.minutes ?? estimated,
    startedAt: 'startedAt' in run ? run.startedAt : null,
    endsAt: link?.kind === 'break' ? link.endsAt : null,
  }
}

function dealsRealPeople({ store }: Basics): boolean {
  const { deckId } = store.settings.preferences()
  const deck = deckId === null ? undefined : store.decks.heading(deckId)
  return deck !== undefined && deck.realPeople && deck.cards > 0
}

/** Never stored, so that undoing the move that ended a match takes its step up again. */
function isOver({ store, world }: Basics, link: Link): boolean {
  switch (link.kind) {
    case 'break':
      return false
    case 'match':
      return store.matches.heading(link.matchId)?.finished !== 0
    case 'tournament': {
      const stored = store.tournaments.byId(link.tournamentId)
      return !stored || (!!stored.running && progressView(stored.running).step === 'finished')
    }
    case 'tables': {
      const session = sessionIfAny({ store, world })
      if (!session?.round || session.round.number < link.round) return false
      const tables = session.sittings.filter(({ round }) => round === link.round)
      const isDone = ({ firstId, seated }: Sitting): boolean =>
        !seated || tables.some((each) => each.firstId === firstId && each.resultId)
      return tables.every(isDone)
    }
  }
}
