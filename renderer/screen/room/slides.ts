import type { Scene, Showing } from '@shared/protocol/screens'
import type { TournamentView } from '@shared/protocol/tournaments'
import {
  hasContent,
  isOnBreak,
  runningBoards,
  tournamentsOn,
  underWay,
  type RoomFacts,
} from '@renderer/features/screens/scenes'
import { roundInPlay } from '@renderer/features/tournament/seating'
import { orderHeading } from '../agenda/heading'
import { boardSlides, type BoardSlide } from '../boards/slides'
import {
  messageSlides,
  podiumAndAwards,
  resultSlides,
  standingSlides,
  type Heading,
  type Slide,
} from '../summary/slides'
import {
  bracketSlides,
  entrantSlides,
  placeSlides,
  criteriaSlides,
  type TournamentSlide,
} from '../tournament/slides'
import { tableSlides } from './table-slides'

type RoomSlide = { tournamentId?: string } & (
  | Slide
  | BoardSlide
  | TournamentSlide
  | (Heading & ({ kind: 'timer' } | { kind: 'break' } | { kind: 'up-next' } | { kind: 'joining' }))
)

const OF_A_TOURNAMENT = {
  entrants: entrantSlides,
  bracket: bracketSlides,
  'tournament-standings': criteriaSlides,
  'tournament-podium': placeSlides,
}

/** Every page of a scene, for a picture that is `width` wide. */
export function slidesOf(
  scene: Scene,
  facts: RoomFacts,
  width: number,
  showing: Showing,
): RoomSlide[] {
  const { summary } = facts
  const tournaments = tournamentsOn(showing, facts)
  const inTurn = (pagesOf: (view: TournamentView) => RoomSlide[]): RoomSlide[] =>
    tournaments
      .filter((view) => hasContent(scene, facts, [view]))
      .flatMap((view) =>
        pagesOf(view).map((slide) => ({ ...slide, event: view.setup.name, tournamentId: view.id })),
      )
  switch (scene) {
    case 'tables': {
      const slides = tableSlides({ summary, onShow: tournaments }, width)
      const [only, another] = underWay(tournaments)
      if (summary.tables.length > 0 || another) return slides
      return slides.map((slide) => ({ ...slide, event: only?.setup.name }))
    }
    case 'scores':
      return runningBoards(showing, facts).flatMap((board) =>
        boardSlides(board, facts.tableNames, width).map((slide) => ({
          ...slide,
          tournamentId: board.tournamentId,
        })),
      )
    case 'results':
      return resultSlides(summary, width)
    case 'standings':
      return standingSlides(summary, width)
    case 'podium':
      return podiumAndAwards(summary, width)
    case 'timer':
      if (!tournaments.some(({ timer }) => timer)) return orderSlides(facts)
      return inTurn((view) =>
        view.timer ? [{ kind: 'timer', title: roundInPlay(view) ?? 'Round timer' }] : [],
      )
    case 'order':
      return orderSlides(facts)
    case 'joining':
      return [{ kind: 'joining', title: '' }]
    case 'message':
      return messageSlides(facts.screen.settings.message)
    default:
      return inTurn((view) => OF_A_TOURNAMENT[scene](view, width))
  }
}

function orderSlides(facts: RoomFacts): RoomSlide[] {
  const heading = orderHeading(facts.order)
  return heading ? [{ kind: isOnBreak(facts) ? 'break' : 'up-next', ...heading }] : []
}
