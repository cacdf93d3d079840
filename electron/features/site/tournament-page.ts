import type { Day } from '@shared/base/calendar'
import { at } from '@shared/base/seats'
import type { HeatView, SeatView } from '@shared/protocol/tournaments'
import { criterionName, howItIsDecided, valueText } from '@shared/ranking/wording'
import { byGroup, groupName } from '@shared/tournament/groups'
import { progressOf } from '@shared/tournament/progress'
import { criteriaOf } from '@shared/tournament/setup'
import { hasKnockout, type Entrant } from '@shared/tournament/tournament'
import type { PublicNames } from '../../files/site/public-names'
import type { Card, Line, Link, Page, Party, Round, TournamentPage } from '../../files/site/site'
import { heatViews, progressView } from '../tournaments'
import type { StartedTournament } from './material'

export interface ShownTournament {
  page: TournamentPage
  /** By player id, and null until it is over. */
  places: Map<string, number | null>
  /** By result id. */
  heats: Map<string, Link>
}

export function shownTournament(
  { running, entrants }: StartedTournament,
  heading: Page & { game: Link; dates: Day[] },
  names: PublicNames,
): ShownTournament {
  const parties = entrants.map(({ teamName, playerIds }) => names.party(teamName, playerIds))
  const { step, standings, placings } = progressView(running)
  const finalPlaces = step === 'finished' ? placings : []
  const heats = heatViews(running, progressOf(running), () => true).filter(isWorthShowing)
  const criteria = criteriaOf(running.setup)
  const partyOf = (entrant: Entrant): Party => at(parties, entrant)
  const roundsIn = (...brackets: HeatView['bracket'][]): Round[] =>
    roundsOf(
      heats.filter(({ bracket }) => brackets.includes(bracket)),
      partyOf,
    )

  const isCut = hasKnockout(running.heats)
  const groups = byGroup(standings)
  const rankings: TournamentPage['rankings'] = groups.map((rows, index) => {
    const { group } = at(rows, 0)
    const whole = isCut ? 'Standings after the rounds' : 'Standings'
    return {
      title: group === undefined ? whole : groupName(group),
      headings: criteria.map(criterionName),
      rows: rows.map(({ entrant, place, values }) => ({
        place,
        party: partyOf(entrant),
        figures: criteria.map((criterion, column) => valueText(criterion, values[column] ?? null)),
      })),
      notes: index === groups.length - 1 ? [howItIsDecided(running.setup.rules, criteria)] : [],
    }
  })
  if (isCut && finalPlaces.length > 0) {
    const rows = finalPlaces.map(({ entrant, place }) => ({
      place,
      party: partyOf(entrant),
      figures: [],
    }))
    rankings.unshift({ title: 'Final places', headings: [], rows, notes: [] })
  }
  const placeOf = new Map(finalPlaces.map(({ entrant, place }) => [entrant, place]))
  return {
    page: {
      ...heading,
      winners: finalPlaces.flatMap(({ entrant, place }) => (place === 1 ? partyOf(entrant) : [])),
      rankings,
      brackets: (roundsIn('losers').length > 0
        ? [roundsIn('winners'), roundsIn('losers'), roundsIn('final', 'reset')]
        : [roundsIn('winners', 'final', 'reset'), roundsIn('third')]
      ).filter((rounds) => rounds.length > 0),
      rounds: roundsIn('rounds'),
    },
    places: new Map(
      entrants.flatMap(({ playerIds }, entrant) =>
        playerIds.map((id) => [id, placeOf.get(entrant) ?? null] as const),
      ),
    ),
    heats: new Map(
      heats.flatMap(({ resultId, title }) =>
        resultId ? [[resultId, { text: `${heading.text}, ${title}`, file: heading.file }]] : [],
      ),
    ),
  }
}

/** A knockout's bye shows in who has a seat in the next round. */
function isWorthShowing({ bracket, status, seats }: HeatView): boolean {
  const filled = seats.filter(({ empty }) => !empty)
  return status !== 'unneeded' && filled.length > (bracket === 'rounds' ? 0 : 1)
}

function roundsOf(heats: HeatView[], partyOf: (entrant: Entrant) => Party): Round[] {
  const rounds = new Map<string, Round>()
  for (const heat of heats) {
    const round = rounds.get(heat.roundTitle) ?? { title: heat.roundTitle, heats: [] }
    rounds.set(round.title, round)
    round.heats.push(cardOf(heat, partyOf))
  }
  return [...rounds.values()]
}

function cardOf(heat: HeatView, partyOf: (entrant: Entrant) => Party): Card {
  const { seats } = heat
  const lineOf = ({ entrant, awaiting, place, score, goesOn }: SeatView): Line => ({
    party: entrant === null ? { team: awaiting, players: [] } : partyOf(entrant),
    place,
    score,
    won: goesOn ?? place === 1,
  })
  const note = noteOn(heat)
  return {
    title: { text: heat.title, file: null },
    note: note ? { text: note, file: null } : null,
    lines: seats
      .filter(({ empty }) => !empty)
      .sort((a, b) => (a.place ?? seats.length) - (b.place ?? seats.length) || a.source - b.source)
      .map(lineOf),
  }
}

/** It says that a heat was not played, and never why. */
function noteOn({ status, tieBroken, wonBySeed, bestOf }: HeatView): string | null {
  if (status === 'bye') return 'Bye'
  if (status === 'walkover') return 'Walkover'
  if (tieBroken) return 'Tie-break'
  if (wonBySeed) return 'To the higher seed'
  return bestOf && `Best of ${bestOf}`
}
