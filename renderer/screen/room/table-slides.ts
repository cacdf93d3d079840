import { byAlphabet } from '@shared/base/text'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import { groupName } from '@shared/tournament/groups'
import { underWay, type RoomFacts } from '@renderer/features/screens/scenes'
import { sitterAt, type Sitter } from '@renderer/features/screens/sitters'
import { meetingsOf, roundInPlay, sittersOf, UNPLAYED } from '@renderer/features/tournament/seating'
import { withLength } from '@renderer/features/tournament/series-wording'
import { continued, type Card } from '../summary/cards'
import { seatingSlides, type Slide } from '../summary/slides'

type Facts = Pick<RoomFacts, 'summary' | 'tournament'>

/** "Find your table", for groups and heats alike. */
export function tableSlides(facts: Facts, width: number): Slide[] {
  const { summary } = facts
  const tournament = underWay(facts)
  const groups = summary.tables.map(({ name, names }) => ({ title: name, lines: linesOf(names) }))
  const heats = tournament ? heatCards(tournament, facts) : []
  const seated = [...groups, ...heats.filter(({ quiet }) => !quiet)]
  const cards = [
    ...seated.sort((a, b) => byAlphabet(a.title, b.title)),
    ...heats.filter(({ quiet }) => quiet),
  ]
  return seatingSlides(roundOf(facts), cards.flatMap(continued), everybodyIn(facts), width)
}

/** Somebody who is playing something else between heats is to be found at that table. */
export function everybodyIn(facts: Facts): Sitter[] {
  const tournament = underWay(facts)
  const inGroups = facts.summary.tables.flatMap(({ name: table, names }) =>
    names.map((name) => sitterAt(name, table)),
  )
  const taken = new Set(inGroups.map(({ name }) => name))
  const inHeats = tournament ? sittersOf(tournament) : []
  return [...inGroups, ...inHeats.filter(({ name, seated }) => seated || !taken.has(name))]
}

/** Only where the whole room is playing it. */
function roundOf(facts: Facts): string | undefined {
  const { summary } = facts
  const tournament = underWay(facts)
  if (summary.tables.length === 0) return tournament ? roundInPlay(tournament) : undefined
  const hasHeats = tournament !== null && meetingsOf(tournament).length > 0
  return hasHeats || summary.round === 0 ? undefined : `Round ${summary.round}`
}

function heatCards(view: TournamentView, facts: Facts): Card[] {
  const isOneRound = roundOf(facts) !== undefined && view.round > 0
  const tables = meetingsOf(view).map(({ heat, where, names }) => ({
    title: where.text,
    note: withLength(isOneRound && heat.bracket === 'rounds' ? groupNote(heat) : heat.title, heat),
    quiet: !where.seated,
    lines: names.map((name, turn) => ({
      name,
      place: String(turn + 1),
      score: turn === 0 ? 'starts' : '',
    })),
  }))
  const sitters = everybodyIn(facts).filter(({ seated }) => !seated)
  const idle = Object.values(UNPLAYED).map((title) => ({
    title,
    quiet: true,
    lines: sitters.filter(({ table }) => table === title),
  }))
  return [...tables, ...idle]
}

function groupNote({ group }: HeatView): string | undefined {
  return group === undefined ? undefined : groupName(group)
}

function linesOf(names: string[]): Card['lines'] {
  return names.map((name) => ({ name }))
}
