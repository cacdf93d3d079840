import { refuse } from '../../base/refusal'
import { at } from '../../base/seats'
import { nameKey, spokenKey } from '../../base/text'
import { draw, refill, take, type CardId } from '../people/cards'
import type { Turn } from '../people/rules'
import { openCellsBeside, type OpenCell, type Side } from './grid'
import type { Event, Laying, Move, Options, Play } from './state'

export const HAND_SIZE = 5

type ThisTurn = Turn<Options, Event>

export function play(table: Play, move: Move, turn: ThisTurn): void {
  switch (move.type) {
    case 'choose-anchor':
      return chooseAnchor(table, move.card)
    case 'lay':
      return lay(table, move.slot, move.side)
    case 'take-back':
      return takeBack(table, move.slot)
    case 'start-over':
      return startOver(table)
    case 'name-link':
      return nameLink(table, move.link, turn)
    case 'accept':
      return accept(table, move.link, turn)
    case 'reject':
      startOver(table)
      return void turn.log.push({ type: 'rejected', seat: table.player })
    case 'pass':
      return pass(table, turn)
  }
}

/** Draws nothing, but counts towards the lap of passes, so an absent player cannot block the end. */
export function skipTurn(table: Play): void {
  if (table.pile.length === 0) table.passes += 1
  endTurn(table)
}

export function freeCells({ grid }: Play, { anchor, laid }: Laying): OpenCell[] {
  return openCellsBeside([...grid, ...laid], anchor)
}

function laying({ phase }: Play): Laying {
  if (phase.kind !== 'laying') refuse('wrong-phase', 'Choose a card on the table to play beside.')
  return phase
}

function chooseAnchor(table: Play, card: CardId): void {
  const anchor =
    table.grid.find((tile) => tile.card === card) ??
    refuse('no-such-card', 'That card is not on the table.')
  if (openCellsBeside(table.grid, anchor).length === 0)
    refuse('surrounded', 'That card has no free side. Choose another.')
  table.phase = { kind: 'laying', anchor: { ...anchor }, laid: [], link: null }
}

/** Laying a card that is already down moves it. A new one was no part of any link named so far. */
function lay(table: Play, slot: number, side: Side | undefined): void {
  const phase = laying(table)
  const card =
    at(table.hands, table.player)[slot] ??
    refuse('no-such-card', `{player} has no card ${slot + 1}.`, table.player)
  if (!phase.laid.some((other) => other.slot === slot)) phase.link = null
  phase.laid = phase.laid.filter((other) => other.slot !== slot)

  const free = freeCells(table, phase)
  if (free.length === 0)
    refuse('no-room', 'The anchor has no free side left. Take a card back, or name the link.')
  const cell =
    free.find((open) => side === undefined || open.side === side) ??
    refuse('cell-taken', 'There is a card there already. Choose a marked cell.')
  phase.laid.push({ card, slot, side: cell.side, x: cell.x, y: cell.y })
}

function takeBack(table: Play, slot: number): void {
  const phase = laying(table)
  if (!phase.laid.some((card) => card.slot === slot))
    refuse('not-laid', 'That card has not been laid this turn.')
  phase.laid = phase.laid.filter((card) => card.slot !== slot)
  phase.link = null
}

function startOver(table: Play): void {
  laying(table)
  table.phase = { kind: 'choosing' }
}

function nameLink(table: Play, text: string, turn: ThisTurn): void {
  const phase = laying(table)
  if (phase.laid.length === 0) refuse('nothing-laid', 'Lay a card beside the anchor first.')
  checkUnused(table, text, turn)
  phase.link = text
}

function accept(table: Play, text: string, turn: ThisTurn): void {
  nameLink(table, text, turn)
  const { anchor, laid } = laying(table)

  const hand = at(table.hands, table.player)
  const cards = laid.map(({ card }) => card)
  const link = { seat: table.player, text, anchor: anchor.card, cards }
  take(cards, hand, 'in the hand')
  table.grid.push(...laid.map(({ card, x, y }) => ({ card, x, y })))
  table.links.push(link)

  const held = hand.length
  refill(hand, HAND_SIZE, table.pile)
  turn.log.push({ type: 'linked', ...link, drew: hand.length - held })
  table.passes = 0
  endTurn(table)
}

function checkUnused(
  { links, player }: Play,
  text: string,
  { options, rulesVersion }: ThisTurn,
): void {
  const keyOf = rulesVersion < 2 ? withoutSpaces : spokenKey
  const used = links.find(
    (link) => keyOf(link.text) === keyOf(text) && (options.noReuse || link.seat !== player),
  )
  if (used) refuse('link-used', '{player} has used that link. Name another.', used.seat)
}

function withoutSpaces(link: string): string {
  return nameKey(link).replaceAll(' ', '')
}

function pass(table: Play, { log }: ThisTurn): void {
  const drawn = draw(table.pile, 1)
  at(table.hands, table.player).push(...drawn)
  if (drawn.length === 0) table.passes += 1
  log.push({ type: 'passed', seat: table.player, drew: drawn.length })
  endTurn(table)
}

function endTurn(table: Play): void {
  const { hands, player, passes } = table
  if (at(hands, player).length === 0) {
    table.phase = { kind: 'out', seat: player }
  } else if (passes === hands.length) {
    table.phase = { kind: 'blocked' }
  } else {
    table.player = (player + 1) % hands.length
    table.phase = { kind: 'choosing' }
  }
}
