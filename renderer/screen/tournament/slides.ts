import { at } from '@shared/base/seats'
import { counted } from '@shared/base/text'
import { titleOf } from '@shared/games/titles'
import type { TournamentView } from '@shared/protocol/tournaments'
import { criterionHeading, valueInWords } from '@shared/ranking/wording'
import { groupsIn } from '@shared/tournament/groups'
import { criteriaOf, isKnockout } from '@shared/tournament/setup'
import { knockoutLengths } from '@renderer/features/tournament/series-wording'
import type { Fixture } from '@renderer/ui/bracket/fixtures'
import { layOutBracket, type Page } from '@renderer/ui/bracket/layout'
import { membersToName } from '@renderer/ui/team-members'
import { isolated } from '@renderer/ui/wording'
import { continued } from '../summary/cards'
import type { Ranked } from '../summary/climbs'
import { BODY_HEIGHT } from '../summary/columns'
import {
  cardSlides,
  indexSlides,
  podiumSlides,
  type Heading,
  type Sheet,
  type Slide,
  type WholeStep,
} from '../summary/slides'
import { columnsOf, standingSheets, type StandingRow } from './standings'

/** Of a bracket's text. The last is the least that the back of the room can read. */
const BRACKET_SIZES = [7, 5.4, 4.6, 3.9, 3.3, 2.9, 2.6]
/** With more parts than this, those that have been played out give up their turn. */
const MOST_PARTS_KEPT = 4

export type TournamentSlide =
  | (Heading & { kind: 'bracket'; page: Page })
  | (Heading & { kind: 'criteria'; sheet: Sheet<StandingRow & Ranked>; headings: string[] })

export function placeSlides(view: TournamentView, width: number): Slide[] {
  const heading = { title: 'The podium', aside: titleOf(view.setup.game), final: view.id }
  return podiumSlides(heading, stepsOf(view), width)
}

export function entrantSlides({ entrants, setup }: TournamentView, width: number): Slide[] {
  const title = 'Who has entered'
  if (entrants.length === 0) {
    const text = `To play ${isolated(titleOf(setup.game))}, give the referee your name`
    return [{ kind: 'message', title: 'Check-in is open', text }]
  }
  const heading = { title, aside: counted(entrants.length, 'entrant') }
  if (!entrants.some(membersToName)) return indexSlides(heading, entrants, width)
  const teams = entrants.flatMap(({ name, players }) => continued({ title: name, lines: players }))
  return cardSlides(heading, teams, 11, width)
}

export function bracketSlides(view: TournamentView, width: number): TournamentSlide[] {
  const surface = { width, height: BODY_HEIGHT, sizes: BRACKET_SIZES, captions: 'first' as const }
  const pages = layOutBracket(view, surface)
  const having = (among: Page[], wanted: (fixture: Fixture) => boolean): Page[] =>
    among.filter(({ boxes }) => boxes.some(({ fixture }) => wanted(fixture)))
  const begun = having(pages, ({ slots }) => slots.some(({ entrant }) => entrant !== null))
  const live = having(begun, ({ status }) => status !== 'done' && status !== 'walkover')
  const kept = begun.length <= MOST_PARTS_KEPT ? begun : live.length > 0 ? live : begun.slice(-1)

  const { format } = view.setup
  const whole = isKnockout(format) || groupsIn(format) ? 'Bracket' : 'Top cut'
  const aside = knockoutLengths(view.setup)
  return kept.map((page) => ({ kind: 'bracket', title: page.part ?? whole, aside, page }))
}

export function criteriaSlides(view: TournamentView, width: number): TournamentSlide[] {
  const isPlaying = view.heats.some(
    ({ bracket, status }) => bracket === 'rounds' && (status === 'ready' || status === 'playing'),
  )
  return standingSheets(view, width).map((sheet) => ({
    kind: 'criteria',
    title: 'Standings',
    aside: `${isPlaying ? 'During' : 'After'} round ${view.round}`,
    sheet,
    headings: columnsOf(view).map(({ criterion }) => criterionHeading(criterion)),
  }))
}

function stepsOf({ placings, entrants, standings, heats, setup }: TournamentView): WholeStep[] {
  const [first] = heats.every(({ bracket }) => bracket === 'rounds') ? criteriaOf(setup) : []
  return [1, 2, 3].flatMap((place) => {
    const numbers = placings.filter((each) => each.place === place).map(({ entrant }) => entrant)
    const standing = numbers.map((entrant) => at(entrants, entrant))
    const row = standings.find(({ entrant }) => entrant === numbers[0])
    const members = standing.flatMap((team) => {
      const names = membersToName(team)
      return names ? [[team.name, names] as const] : []
    })
    const step = {
      place,
      names: standing.map(({ name }) => name),
      note: first && row && valueInWords(first, row.values[0] ?? null),
      members: new Map(members),
    }
    return standing.length > 0 ? [step] : []
  })
}
