import { byAlphabet } from '../base/text'
import { placesOf } from '../engine/result'
import { appliesInRoundRobin } from './criteria'
import { rank, type Contender, type Ranked } from './rank'
import type { RuleSet } from './rule-set'
import { byeWorth, pointsForAWin, showingOf, type Meeting, type Showing } from './showing'
import { Tally, type Terms } from './tally'

/** One row of a sheet of rounds. */
export interface Seat<Who = string> {
  who: Who
  score: number | null
  place: number | null
  /** `absent` is for somebody who missed this round and has not left. */
  status: 'forfeit' | 'withdrawn' | 'disqualified' | 'absent' | null
  /** Points off the standings. */
  penalty: number
  /** What a bye or an absence is worth, if not what the rule set says. */
  points: number | null
  /** Each group is ranked by itself. */
  group?: string
}

/** Somebody alone at a table has a bye. */
export interface RoundTable<Who = string> {
  seats: Seat<Who>[]
  drawn: number
  lowestWins: boolean
}

/** Rounds that were played anywhere. `unseated` are rows with no table, which only say something of a player. */
export interface Rounds {
  tables: RoundTable[]
  unseated: Seat[]
}

export function termsOf(rules: RuleSet, fullTable: number): Terms {
  const { bye, scoreCap, leastRate } = rules
  return { bye, scoreCap, leastRate, fullTable, win: pointsForAWin(rules, fullTable) }
}

/** Whether their row is for a game that they did not play. */
export function isAbsent({ status, score, place }: Seat<unknown>): boolean {
  return (
    status === 'forfeit' ||
    status === 'absent' ||
    (status !== null && score === null && place === null)
  )
}

/** Only groups show that a sheet's rounds are a round robin's. */
export function rulesFor({ tables }: Rounds, rules: RuleSet): RuleSet {
  const hasGroups = tables.some(({ seats }) => seats.some(({ group }) => group))
  return hasGroups ? { ...rules, criteria: rules.criteria.filter(appliesInRoundRobin) } : rules
}

/** `group` is there if the sheet has groups. */
export type RankedInRounds = Ranked<string> & { group?: string }

/** Group by group. Those who are level are listed by name. */
export function rankRounds({ tables, unseated }: Rounds, rules: RuleSet): RankedInRounds[] {
  const largest = tables.reduce((most, { seats }) => Math.max(most, seats.length), 2)
  const terms = termsOf(rules, Math.max(rules.tableSize ?? 2, largest))
  const entries = new Map<
    string,
    Contender<string> & { showings: Showing<string>[]; group?: string }
  >()
  for (const { who, status, penalty, group } of [
    ...tables.flatMap(({ seats }) => seats),
    ...unseated,
  ]) {
    const entry = entries.get(who) ?? { who, showings: [] }
    entry.penalty = (entry.penalty ?? 0) + penalty
    if (status === 'disqualified' || (status === 'withdrawn' && !entry.left)) entry.left = status
    if (group) entry.group = group
    entries.set(who, entry)
  }
  for (const table of tables) {
    for (const [who, showing] of showingsAt(table, rules, terms)) {
      entries.get(who)?.showings.push(showing)
    }
  }
  const byName = [...entries.values()].sort((a, b) => byAlphabet(a.who, b.who))
  const tallies = new Map(byName.map(({ who, showings }) => [who, new Tally(showings, terms)]))
  const groups = [...new Set(byName.map(({ group = '' }) => group))].sort(byAlphabet)
  return groups.flatMap((name) => {
    const members = byName.filter(({ group = '' }) => group === name)
    const rows = rank(members, { tallies, leastRate: rules.leastRate }, rules.criteria)
    return name ? rows.map((row) => ({ ...row, group: name })) : rows
  })
}

/** A round that somebody missed by leaving counts as nothing, where a forfeit is a loss. */
export function showingsAt<Who>(
  table: RoundTable<Who>,
  rules: RuleSet,
  terms: Terms,
): [Who, Showing<Who>][] {
  const meeting = meetingAt(table)
  return table.seats.flatMap((seat, index): [Who, Showing<Who>][] => {
    const side = meeting.sides[index]
    if (!side) return []
    if (side.absent && seat.points !== null)
      return [[seat.who, { result: meeting, side, points: seat.points }]]
    if (side.absent && seat.status !== 'forfeit') return []
    const hasOwnBye = table.seats.length === 1 && seat.points !== null
    const showing = hasOwnBye
      ? byeWorth(side, meeting, seat.points, terms.win)
      : showingOf(side, meeting, rules, terms.fullTable)
    return [[seat.who, showing]]
  })
}

function meetingAt<Who>({ seats, drawn, lowestWins }: RoundTable<Who>): Meeting<Who> {
  const present = seats.filter((seat) => !isAbsent(seat))
  // Those who were given no place come after those who were, by their scores.
  const unplaced = present.filter(({ place }) => place === null || present.length === 1)
  const byScore = placesOf(unplaced.map(({ score }) => (lowestWins ? -1 : 1) * (score ?? 0)))
  const given = present.length - unplaced.length
  const places = present.map((seat) => {
    const after = byScore[unplaced.indexOf(seat)]
    return after === undefined ? (seat.place ?? 1) : given + after
  })
  const isBlank = present.every(({ score, place }) => score === null && place === null)
  const sides = seats.map((seat) => {
    const players = [{ who: seat.who, rated: true }]
    const place = places[present.indexOf(seat)]
    if (place === undefined) {
      return {
        players,
        score: null,
        place: Math.max(1, ...places) + 1,
        outcome: null,
        absent: true,
      }
    }
    return { players, score: seats.length > 1 ? seat.score : null, place, outcome: null }
  })
  return { kind: 'ranked', sides, lowestWins, drawn, unplayed: present.length < 2 || isBlank }
}
