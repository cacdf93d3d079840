import { commandSchemas } from '@shared/protocol/commands'
import { CONFIRMATIONS } from '@shared/protocol/confirmations'
import { sentCardSchema } from '@shared/protocol/guest-cards'
import { newcomerSchemas, phoneCommandSchemas } from '@shared/protocol/phone-commands'
import { z } from 'zod'
import { connect, INTERRUPTING } from '../../electron/client'
import { sheet } from '../../electron/files/imports/importing'
import { handIn, scoring } from '../../electron/host/phones/tables'
import { knock } from '../../electron/host/phones/guests'
import { PHOTO } from '../../electron/host/phones/own-cards'
import { HOUR } from '../../electron/host/room'
import { askToPair } from '../../electron/pairing'
import { jsonText } from './edges'
import { fromSchema } from './from-schema'
import { knownIn, PIN } from './known'
import { request, WITH_PHONES } from './lived-in'
import { mutatedBytes, mutatedValue } from './mutations'
import { Watch } from './watch'

const PHONE_SCHEMAS = {
  ...phoneCommandSchemas,
  ...{
    ...newcomerSchemas,
    ping: z.object({}),
  },
}
const SCHEMAS = { ...commandSchemas, ...PHONE_SCHEMAS }
export const TYPES = Object.keys(SCHEMAS)

/** What a group's commands are no use without. */
const COMPANY = {
  groups: ['groups.start', 'groups.start', 'match.move'],
  report: ['a report', 'a report', 'a report', 'a report'],
  sheet: ['open-sheet', 'edit-sheet', 'edit-sheet', 'sheet.open', 'sheet.edit', 'result.enter'],
  guestCard: ['withdrawCard'],
  heat: ['result.enter', 'round.start', 'match.move'],
  round: ['result.enter', 'result.enter'],
  entrant: ['tournament.create'],
  order: ['match.start'],
  sitting: ['match.start', 'result.enter'],
  table: ['match.start', 'match.resume'],
  event: ['player.add', 'event.start', 'event.end', 'result.enter'],
}
const IN_A_MATCH = [
  ...['move', 'tap', 'vote', 'poll.open', 'poll.close'],
  ...['match.undo', 'match.redo', 'match.secret', 'table.spotlight'],
]
const IN_A_TOURNAMENT = [
  ...['heat.excuse', 'entrant.excuse'],
  ...['heat.deal', 'heat.swap', 'entrant.add', 'entrant.withdraw', 'tournament.change'],
  ...[
    'result.correct',
    'result.void',
    'change.reverse',
    'a report',
    'report.confirm',
    'player.merge',
  ],
]
const NEXT_STEPS = {
  'check-in': 'round.start',
  'next-round': 'round.announce',
  'top-cut': 'round.cut',
}

const groupOf = (type) => (type in PHONE_SCHEMAS ? 'phone' : type.split('.')[0])
export const GROUPS = [...new Set(TYPES.map(groupOf))]

/** A referee, a big screen and four phones that do whatever comes into their heads. */
export class Evening {
  phones = []
  sent = []

  constructor(room, run, tally) {
    Object.assign(this, { room, run, tally, luck: run.luck, watch: new Watch(room, run) })
  }

  /** Keeps mostly to one group of commands for a while, which is how their deeper states come up. */
  async dwellOn(group) {
    const { luck } = this
    const own = [...TYPES.filter((type) => groupOf(type) === group), ...(COMPANY[group] ?? [])]
    await this.tidy()
    if (['report', 'seating', 'sheet'].includes(group)) await this.seatPhones()
    for (const type of luck.shuffle([...own, ...own])) {
      if (luck.oneIn(4)) await this.anything()
      if (group === 'import') await this.upload(type)
      if (group === 'devices') await this.askToPair()
      if (group === 'guestCard') await this.sendCard()
      await this.command(type)
    }
  }

  /** Plays on in a match, with the phones and the timers joining in. */
  async playOn(matchId) {
    const { room, luck } = this
    await this.tidy()
    await room.referee.send('match.resume', { matchId, ...INTERRUPTING })
    for (let moves = 0; moves < 12; moves += 1) {
      await this.command(luck.oneIn(3) ? 'move' : 'match.move')
      if (room.referee.poll?.status === 'offered') await this.command('poll.open')
      if (room.referee.poll?.status === 'open') await this.command('vote')
      if (luck.oneIn(2)) await this.command(luck.pick(IN_A_MATCH))
      if (luck.oneIn(6)) await this.wait(luck.pick([300, 5000]))
    }
  }

  /** Takes a tournament towards its end, with ties, corrections and withdrawals on the way. */
  async compete(tournamentId) {
    const { room, luck } = this
    await this.tidy()
    await room.referee.send('tournament.open', { tournamentId })
    await room.referee.send('tournament.carry-on', { tournamentId })
    for (let steps = 0; steps < 40; steps += 1) {
      const { step, heats = [] } = room.referee.tournament ?? {}
      const isTied = heats.some(({ tie }) => tie)
      await this.command(NEXT_STEPS[step] ?? (isTied ? 'heat.break-tie' : 'result.enter'))
      if (luck.oneIn(2)) await this.command(luck.pick(IN_A_TOURNAMENT))
    }
  }

  anything() {
    const { luck } = this
    return luck.pick([
      () => this.command(luck.pick(TYPES)),
      () => this.command(luck.pick(TYPES)),
      () => this.command('match.move'),
      () => this.spoilt(luck.pick(TYPES)),
      () => this.unreadable(luck.pick(TYPES)),
      () => this.allAtOnce(),
      () => this.again(),
      () => this.wait(luck.oneIn(20) ? 7 * HOUR : luck.pick([300, 5000, 600_000])),
    ])()
  }

  /** Brings back the phones and the venue's own data, without which most commands are idle. */
  async tidy() {
    const { room } = this
    this.run.doing = 'tidying up'
    await room.referee.do('pin.unlock', { pin: PIN })
    await room.referee.do('pin.set', { pin: null })
    if (room.referee.privateEvents.on) await room.referee.do('event.end')
    await room.referee.do('session.start')
    await room.referee.do('phones.turn', { on: true })
    await room.referee.do('phones.admission', { mode: 'open' })
    for (const [at, name] of WITH_PHONES.entries()) {
      if (isOpen(this.phones[at])) continue
      const phone = (this.phones[at] = await knock(room))
      phone.token = (await phone.send('join', { name })).reply?.token
    }
    // One by one, since after a restart each replaces the phone that had its name.
    for (const { id, admitted } of room.referee.phones.phones) {
      if (!admitted) await room.referee.send('phones.admit', { phoneId: id })
    }
  }

  async compose(type) {
    const { room, luck } = this
    await room.referee.caughtUp()
    if (type === 'join' && room.referee.phones.on) this.phones[4] = await knock(room)
    const phones = this.phones.filter(isOpen)
    const candidates = type === 'join' ? phones.slice(-1) : phones
    const phone = type in PHONE_SCHEMAS && phones.length > 0 ? luck.pick(candidates) : undefined
    const fields = fromSchema(SCHEMAS[type], luck, knownIn(room, luck, phone))
    if (/^backup/.test(type)) fields.name = (await room.referee.do('backup.list')).backups[0]?.name
    // The run could not go on behind a PIN that it does not know.
    if (/^\d+$/.test(fields.pin)) fields.pin = PIN
    const sender = luck.oneIn(60) ? luck.pick([room.screen, ...phones]) : (phone ?? room.referee)
    const confirmed = luck.oneIn(2) ? Object.keys(CONFIRMATIONS) : []
    const message = { ...fields, type, id: room.world.newId(), confirmed }
    return { sender, message }
  }

  async command(type) {
    if (type === 'a report') return this.report()
    const command = await this.compose(type)
    const answer = await this.watch.answer(() => this.send(command))
    this.tally.note(type, answer)
    this.sent.push(command)
    if (answer.type === 'ack')
      await this.watch.checkViews(this.phones.filter(isOpen).at(this.sent.length % 3))
  }

  /** It takes three commands that agree, which chance would hardly ever give. */
  async report() {
    const { luck } = this
    const phones = this.phones.filter((phone) => isOpen(phone) && phone.table?.blanks.length > 0)
    if (phones.length === 0) return
    const phone = luck.pick(phones)
    const scores = Array.from({ length: 12 }, () => luck.below(9))
    this.run.doing = 'a report'
    this.tally.note('hand-in', await handIn(phone, phone.table.blanks[0], scoring(scores)))
  }

  async spoilt(type) {
    const { sender, message } = await this.compose(type)
    const { id } = message
    const spoilt = { sender, message: { ...mutatedValue(message, this.luck), id } }
    await this.watch.answer(() => this.send(spoilt))
  }

  async unreadable(type) {
    const { sender, message } = await this.compose(type)
    const bytes = mutatedBytes(Buffer.from(jsonText(message)), this.luck)
    await this.watch.answer(() => this.send({ sender, text: String(bytes) }))
  }

  /** As a panel does after a dropped connection. */
  async again() {
    const open = this.sent.filter(({ sender }) => isOpen(sender)).slice(-20)
    if (open.length > 0) await this.watch.answer(() => this.send(this.luck.pick(open)))
  }

  /** Those that take time, such as a draw or a restore, are overtaken by the rest. */
  async allAtOnce() {
    const commands = []
    for (const type of this.luck.some(TYPES, 5)) commands.push(await this.compose(type))
    const answers = commands.map((command) => this.send(command))
    this.run.doing = commands.map(({ message }) => message.type).join(' with ')
    for (const { type, message } of await Promise.all(answers)) {
      if (type === 'refusal') this.watch.checkWording(message)
    }
  }

  /**
   * Time starts work of the host's own, such as erasing a withdrawn card. Were that left to end in
   * its own time, its writes would be laid to some command, and a seed would not repeat its run.
   */
  async wait(ms) {
    const { referee, running } = this.room
    this.run.doing = `${ms} ms`
    const { screens } = await referee.caughtUp()
    if (!screens.some(({ connected }) => connected))
      this.room.screen = await connect(running.screenUrl)
    await this.room.pass(ms)
    if (referee.job) await referee.next(({ job }) => job === null)
    await running.host.store.backups.finished()
  }

  async seatPhones() {
    const { referee } = this.room
    for (const tournamentId of Object.keys(referee.tournaments)) {
      await referee.do('tournament.put-away', { tournamentId })
    }
    await referee.send('groups.seat', {
      game: 'call-me',
      players: WITH_PHONES,
      size: 2,
      ...INTERRUPTING,
    })
  }

  async askToPair() {
    const { referee } = this.room
    const { type } = await referee.send('devices.invite')
    if (type === 'ack') await askToPair(this.room, referee.devices.code)
  }

  async upload(type) {
    const what = type.endsWith('Deck') ? 'deck' : this.luck.pick(['players', 'results'])
    const results = sheet(['2026-01-09', 'Go', { Ann: this.luck.below(99), Zed: 3 }])
    const body = what === 'deck' ? 'Name,Job\nZed,Judge' : results
    const { reply } = await request(this.room, `/api/imports/${what}?name=a.csv`, { body })
    this.room.uploadId = JSON.parse(reply).uploadId
  }

  async sendCard() {
    const { room, luck } = this
    const { askingFor } = room.referee.guestCards
    const labels = room.referee.decks.find(({ id }) => id === askingFor)?.labels ?? []
    const card = { deckId: askingFor, labels, facts: labels, portrait: undefined }
    const known = { values: { photo: () => [PHOTO] }, records: [card] }
    const body = (this.run.doing = jsonText(fromSchema(sentCardSchema, luck, known)))
    const { token } = luck.pick(this.phones)
    await this.watch.answer(() => request(room, '/api/own-card', { body, token }))
  }

  /** The host may hang up on a message that is too long, and on a phone or a screen that is no longer welcome. */
  async send({ sender, message, text = jsonText(message) }) {
    const isPhone = this.phones.includes(sender)
    // Nor would the panel send it, and the run cannot go on without the panel.
    if (!isPhone && Buffer.byteLength(text) > 256 * 1024) return { message: 'Too long to send' }
    this.run.doing = text
    sender.socket.send(text)
    const isAnswer = ({ type, id }) =>
      ['ack', 'refusal'].includes(type) && (!message || id === null || id === message.id)
    const answer = await sender.next(isAnswer).catch((error) => {
      if (sender === this.room.referee) throw error
      return { type: 'refusal', code: 'hung-up', message: error.message }
    })
    sender.noteAnswer(message, answer)
    return answer
  }
}

const isOpen = (client) => client?.socket.readyState === 1
