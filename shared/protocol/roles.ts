import type { CommandType } from './commands'

/** The owner is whoever holds the `referee` address. A guest's phone has a protocol of its own. */
export const ROLES = ['owner', 'staff', 'table', 'screen'] as const

export type Role = (typeof ROLES)[number]

/** Each at its own table alone. */
const TABLE: CommandType[] = [
  'match.start',
  'match.move',
  'match.undo',
  'match.redo',
  'match.secret',
  'table.cover',
  'table.freeze',
  'table.spotlight',
  'table.settings',
  'groups.again',
  'groups.rename',
  'poll.open',
  'poll.close',
  'heat.deal',
  'sitting.open',
  'sheet.open',
  'sheet.edit',
  'sheet.hand-in',
  'library.list',
]

const STAFF: CommandType[] = [
  ...TABLE,
  'table.look',
  'match.resume',
  'match.confirm',
  'history.match',
  'history.log',
  'microphone.turn',
  'microphone.show',
  'screen.show',
  'screen.turn-off',
  'screen.message',
  'phones.admission',
  'phones.admit',
  'phones.admit-all',
  'phones.assign',
  'phones.remove',
  'phones.turn-all-away',
  'player.add',
  'session.start',
  'session.regulars',
  'session.check-in',
  'session.check-in-all',
  'session.undo-check-in',
  'session.go-home',
  'sitting.end',
  'sitting.move',
  'seating.draw',
  'seating.cancel',
  'seating.seat',
  'seating.swap',
  'seating.unseat',
  'wish.pin',
  'wish.keep-apart',
  'groups.draw',
  'groups.start',
  'groups.join',
  'groups.seat',
  'groups.deal',
  'sheet.discard',
  'result.enter',
  'result.correct',
  'result.void',
  'result.page',
  'result.find',
  'report.confirm',
  'report.reject',
  'report.restore',
  'points.give',
  'change.page',
  'change.reverse',
  'library.lengths',
  'library.figures',
  'league.account',
  'league.games',
  'league.profile',
  'league.race',
  'league.standings',
  'tournament.create',
  'tournament.change',
  'tournament.open',
  'tournament.carry-on',
  'tournament.list',
  'tournament.venue',
  'entrant.add',
  'entrant.remove',
  'entrant.seed',
  'entrant.rename',
  'entrant.withdraw',
  'entrant.excuse',
  'round.start',
  'round.announce',
  'round.cut',
  'round.take-back',
  'round.time',
  'round.heats',
  'heat.seat',
  'heat.break-tie',
  'heat.excuse',
  'heat.swap',
  'order.start',
  'order.finish',
  'order.skip',
  'order.repeat',
  'order.go-back',
  'order.extend-break',
]

/** A new command is the owner's alone until it is listed here. */
const LISTED: Record<Exclude<Role, 'owner'>, CommandType[]> = {
  staff: STAFF,
  table: TABLE,
  screen: [],
}

export function may(role: Role, type: CommandType): boolean {
  return role === 'owner' || LISTED[role].includes(type)
}

/** Whether it has the run of the room, and can open any table. */
export function isPanel(role: Role): boolean {
  return role === 'owner' || role === 'staff'
}
