import { byAlphabet } from '@shared/base/text'
import { heatName, type HeatView, type TournamentView } from '@shared/protocol/tournaments'
import { groupName } from '@shared/tournament/groups'
import { underWay, type RoomFacts } from '@renderer/features/screens/scenes'
import { sitterAt, type Sitter } from '@renderer/features/screens/sitters'
import { meetingsOf, roundInPlay, sittersOf, UNPLAYED } from '@renderer/features/tournament/seating'
import { withLength } from '@renderer/features/tournament/series-wording'
import { continued, type Card } from '../summary/cards'
import { emsOf } from '../summary/columns'
import { seatingSlides, type Slide } from '../summary/slides'

const LONG_NAME_EM = 10

type Facts = Pick<RoomFacts, 'summary' | 'onShow'>

/** "Find your table", for groups and heats alike. */
export function tableSlides(facts: Facts, width: number): Slide[] {
  const { summary } = facts
  const groups = summary.tables.map(({ name, names }) => ({ title: name, lines: linesOf(names) }))
  const heats = [
    ...underWay(facts.onShow).flatMap((view) => heatCards(view, facts)),
    ...idleCards(facts),
  ]
  const seated = [...groups, ...heats.filter(({ quiet }) => !quiet)]
  const cards = [
    ...seated.sort((a, b) => byAlphabet(a.title, b.title)),
    ...heats.filter(({ quiet }) => quiet),
  ]
  return seatingSlides(roundOf(facts), cards.flatMap(continued), everybodyIn(facts), width)
}

/** Somebody who is playing something else between heats is to be found at that table. */
export function everybodyIn(facts: Facts): Sitter[] {
  const inGroups = facts.summary.tables.flatMap(({ name: table, names }) =>
    names.map((name) => sitterAt(name, table)),
  )
  const inHeats = underWay(facts.onShow).flatMap(sittersOf)
  const atTables = [...inGroups, ...inHeats.filter(({ seated }) => seated)]
  const taken = new Set(atTables.map(({ name }) => name))
  const others = new Map(
    inHeats.filter(({ name }) => !taken.has(name)).map((one) => [one.name, one]),
  )
  return [...inGroups, ...inHeats.filter((one) => one.seated || others.get(one.name) === one)]
}

/** Only where the whole room is playing it. */
function roundOf(facts: Facts): string | undefined {
  const { summary } = facts
  const [tournament, another] = underWay(facts.onShow)
  if (another) return undefined
  if (summary.tables.length === 0) return tournament ? roundInPlay(tournament) : undefined
  const hasHeats = tournament !== undefined && meetingsOf(tournament).length > 0
  return hasHeats || summary.round === 0 ? undefined : `Round ${summary.round}`
}

function heatCards(view: TournamentView, facts: Facts): Card[] {
  const isOneRound = roundOf(facts) !== undefined && view.round > 0
  return meetingsOf(view).map(({ heat, where, names }) => ({
    title: where.text,
    note: withLength(
      isOneRound && heat.bracket === 'rounds'
        ? groupNote(heat)
        : heatName(view, heat, facts.onShow),
      heat,
    ),
    quiet: !where.seated,
    lines: names.map(lineInTurn),
  }))
}

function idleCards(facts: Facts): Card[] {
  const sitters = everybodyIn(facts).filter(({ seated }) => !seated)
  return Object.values(UNPLAYED).map((title) => ({
    title,
    quiet: true,
    lines: sitters.filter(({ table }) => table === title),
  }))
}

/** The starter's number stands out, and is explained unless a long name needs the room. */
function lineInTurn(name: string, turn: number): Card['lines'][number] {
  const starts = turn === 0
  const word = starts && emsOf(name) <= LONG_NAME_EM ? 'starts' : ''
  return { name, place: String(turn + 1), won: starts, score: word }
}

function groupNote({ group }: HeatView): string | undefined {
  return group === undefined ? undefined : groupName(group)
}

function linesOf(names: string[]): Card['lines'] {
  return names.map((name) => ({ name }))
}
