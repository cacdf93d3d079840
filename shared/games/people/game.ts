import { z } from 'zod'
import { IN_PLAIN_WORDS } from '../../base/complaints'
import { lookup, reducer, type Game, type Table } from '../../engine/game'
import { drawIndex, seedRandom, shuffle } from '../../base/random'
import { attempt, refuse } from '../../base/refusal'
import type { Result } from '../../engine/result'
import { seatSchema, lineOfText } from '../../base/fields'
import { at, seatsUpTo, type Seat } from '../../base/seats'
import { cardSchema, checkAmong, draw, sharedOut, SPARES, type CardId } from './cards'
import { resultOf, standingOf } from './outcome'
import { checkSeat, type CommonOptions, type PeopleRules, type Setting } from './rules'
import {
  isRefereeMove,
  refereeMoveSchema,
  type PeopleState,
  type RefereeEvent,
  type RefereeMove,
} from './state'

const spotlightSchema = z.discriminatedUnion('show', [
  z.strictObject({ show: z.literal('card'), card: cardSchema }),
  z.strictObject({ show: z.literal('fact'), label: lineOfText('The label') }),
])

/** One card enlarged, or one fact on every card. */
export type PeopleSpotlight = z.infer<typeof spotlightSchema>

export interface PeopleView<Options = CommonOptions, View = unknown, Secret = unknown> {
  options: Omit<Options, 'order'>
  /** The game's own view. */
  table: View
  /** Only ever filled for a seat's own viewer. */
  own: Secret | null
  onShow: CardId[]
  totals: number[]
  places: number[]
  adjustments: number[]
  endedEarly: boolean
  result: Result | null
  /** Once it is over: the options that play again with the roles moved on. */
  again: Omit<Options, 'order'> | null
}

export type PeopleGame<Options, Play, Move, View, Event, Secret> = Game<
  Options,
  PeopleState<Options, Play>,
  Move | RefereeMove,
  PeopleView<Options, View, Secret>,
  Event | RefereeEvent
>

/** Makes a whole game from one game's own rules, with the deal, the referee's powers and the result. */
export function peopleGame<Options extends CommonOptions, Play, Move, View, Event, Secret = never>(
  rules: PeopleRules<Options, Play, Move, View, Event, Secret>,
): PeopleGame<Options, Play, Move, View, Event, Secret> {
  type State = PeopleState<Options, Play>

  const latestVersion = rules.rulesVersion ?? 1
  const isOver = (state: State): boolean => state.endedEarly || rules.isOver(state.play)
  const secretOf = (state: State, seat: Seat): Secret | null =>
    rules.secret?.(state.play, seat, state) ?? null
  const totalsOf = (state: Setting<Options> & { play: Play }): number[] =>
    standingOf(rules.contest(state.play, state), state.adjustments).totals
  const isAbandoned = (state: State): boolean =>
    state.endedEarly && totalsOf(state).every((total, seat) => total === state.openingTotals[seat])
  const result = (state: State): Result | null =>
    isOver(state)
      ? resultOf(rules.contest(state.play, state), state.adjustments, !isAbandoned(state))
      : null

  function setup(table: Table<Options>): State {
    const {
      seats,
      seed,
      options,
      rulesVersion = latestVersion,
      deckSize = 0,
      cardNames = [],
    } = table
    const needed = rules.cardsNeeded(seats)
    if (deckSize < needed) {
      const lack = `needs ${needed} cards for ${seats} players; this deck has ${deckSize}`
      refuse('deck-too-small', `${rules.title} ${lack}.`)
    }
    const random = seedRandom(seed)
    const everyCard = Array.from({ length: deckSize }, (_, card) => card)
    checkAmong(options.order, everyCard, 'in this deck')
    const shuffled = shuffle(random, everyCard).filter((card) => !options.order.includes(card))
    const spares = [...options.order, ...shuffled]
    const dealt = draw(spares, rules.usesWholeDeck ? Math.max(needed, deckSize - SPARES) : needed)
    const first = options.firstPlayer ?? drawIndex(random, seats)
    checkSeat(first, { seats })

    const play = rules.setup({ seats, options, random, cards: [...dealt], first })
    const adjustments = seatsUpTo(seats).map(() => 0)
    return {
      seats,
      options,
      adjustments,
      rulesVersion,
      random,
      first,
      cardNames,
      play,
      dealt,
      spares,
      standIns: {},
      openingTotals: totalsOf({ seats, options, adjustments, play }),
      endedEarly: false,
    }
  }

  function play(state: State, move: Move | RefereeMove, log: (Event | RefereeEvent)[]): void {
    const wasOver = isOver(state)
    const { seats, options, adjustments, rulesVersion, random } = state
    const nameOf = (card: CardId): string | null =>
      state.cardNames[state.standIns[card] ?? card] ?? null
    const turn = { seats, options, adjustments, rulesVersion, random, nameOf, log: log as Event[] }
    // A face can be taken off the screen, and a score put right, after the end too.
    if (isRefereeMove(move) && move.type === 'withdraw-card') return withdraw(state, move.card, log)
    if (isRefereeMove(move) && move.type === 'adjust-score') return adjust(state, move, log)
    if (wasOver) refuse('wrong-phase', 'The match is over.')

    if (!isRefereeMove(move)) {
      rules.play(state.play, move, turn)
    } else if (move.type === 'skip-turn') {
      log.push({ type: 'turn-skipped' })
      rules.skipTurn(state.play, turn)
    } else {
      state.endedEarly = true
    }
    if (isOver(state)) log.push({ type: 'match-finished', early: state.endedEarly })
  }

  return {
    id: rules.id,
    title: rules.title,
    titleWith: (options) => rules.titleWith?.(options) ?? null,
    rulesVersion: latestVersion,
    players: rules.players,
    sides: rules.sides,
    lead: rules.lead,
    options: rules.options,
    fixesDeal: ({ order }) => order.length > 0,
    phoneOptions: rules.phoneOptions,
    move: eitherMove(rules.move),
    deck: {
      needed: (seats) => rules.cardsNeeded(seats),
      dealingFirst: (options, cards, seats, random) => ({
        ...options,
        order:
          options.order.length > 0
            ? [...new Set([...options.order, ...cards])]
            : sharedOut(cards, shuffle(random, seatsUpTo(seats)), rules.handSize ?? 0),
      }),
      forRealPeople: rules.forRealPeople,
      standIns: (state) => state.standIns,
      seenFrom: (state, seat) => [
        ...rules.onShow(state.play, state),
        ...(seat === null ? [] : (rules.inHand?.(state.play, seat) ?? [])),
      ],
    },
    setup: (table) => attempt(() => setup(table)),
    apply: reducer(play),
    mayMove: (state, seat, move) =>
      !isOver(state) && !isRefereeMove(move) && rules.mayMove(state.play, seat, move),
    secretHolders: (state, move) =>
      isRefereeMove(move) ? [] : (rules.secretHolders?.(state.play, move, state) ?? []),
    prompt: (state) => (isOver(state) ? null : (rules.prompt?.(state.play) ?? null)),
    isOneOfMany: (move) => !isRefereeMove(move) && (rules.isOneOfMany?.(move) ?? false),
    continuesTurn: (move) => !isRefereeMove(move) && (rules.continuesTurn?.(move) ?? false),
    mayTap: (state, seat, choice) =>
      !isOver(state) && (rules.mayTap?.(state.play, seat, choice) ?? false),
    poll: (state) => (isOver(state) ? null : (rules.poll?.(state.play) ?? null)),
    timer: (state) => (isOver(state) ? null : (rules.timer?.(state.play, state) ?? null)),
    isAside: (move) =>
      isRefereeMove(move) && (move.type === 'withdraw-card' || move.type === 'adjust-score'),

    view(state, viewer) {
      const { order, ...options } = state.options
      const nextFirst = { firstPlayer: (state.first + 1) % state.seats }
      return {
        options,
        table: rules.view(state.play, state),
        own: viewer.kind === 'seat' ? secretOf(state, viewer.seat) : null,
        onShow: rules.onShow(state.play, state),
        ...standingOf(rules.contest(state.play, state), state.adjustments),
        adjustments: state.adjustments,
        endedEarly: state.endedEarly,
        result: result(state),
        again: isOver(state)
          ? { ...options, ...nextFirst, ...rules.moveRolesOn?.(state.play, state) }
          : null,
      }
    },
    secret: lookup(z.strictObject({ seat: seatSchema }), (state: State, { seat }) => {
      checkSeat(seat, state)
      return secretOf(state, seat)
    }),
    spotlight: lookup(spotlightSchema, (state: State, question) => {
      if (question.show === 'card')
        checkAmong([question.card], rules.onShow(state.play, state), 'on show')
      return question
    }),

    standing: (state) => standingOf(rules.contest(state.play, state), state.adjustments),
    rounds: (state) => rules.rounds?.(state.play) ?? [],
    result,
    report: (state) => ({ result: result(state) }),
  }
}

/** Unlike a union of the two, it complains only about the kind of move that was meant. */
function eitherMove<Move>(own: z.ZodType<Move>): z.ZodType<Move | RefereeMove> {
  return z.unknown().transform((input, context) => {
    const parsed = (isRefereeMove(input) ? refereeMoveSchema : own).safeParse(input, IN_PLAIN_WORDS)
    if (parsed.success) return parsed.data
    context.issues.push(...(parsed.error.issues as z.core.$ZodRawIssue[]))
    return z.NEVER
  })
}

function withdraw<Event>(
  state: PeopleState<unknown, unknown>,
  card: CardId,
  log: (Event | RefereeEvent)[],
): void {
  checkAmong([card], state.dealt, 'in this match')
  state.standIns[card] =
    state.spares.shift() ?? refuse('no-spare', 'The deck has no spare card left.')
  log.push({ type: 'card-withdrawn' })
}

function adjust<Event>(
  state: PeopleState<unknown, unknown>,
  { seat, points, reason }: Extract<RefereeMove, { type: 'adjust-score' }>,
  log: (Event | RefereeEvent)[],
): void {
  checkSeat(seat, state)
  state.adjustments[seat] = at(state.adjustments, seat) + points
  log.push({ type: 'score-adjusted', seat, points, reason })
}
