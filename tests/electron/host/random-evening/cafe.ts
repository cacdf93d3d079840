import { luckFrom } from '../../../shared/games/people/random-match'
import { connect } from '../../client'
import { pair } from '../../pairing'
import { join, rejoin, roomWithPhones } from '../phones/guests'

export const TABLES = [1, 2, 3, 4]
export const NAMES = [
  ...['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'],
  ...['Ida', 'Jo', 'Kit', 'Lu', 'Max', 'Nia', 'Oz', 'Pia'],
]
const WITH_PHONES = NAMES.slice(0, 10)

/** A room with a tablet and a screen at each of four tables, and guests of whom most have phones. */
export class Cafe {
  static async open(seed) {
    const cafe = new Cafe()
    const room = (cafe.room = await roomWithPhones())
    const luck = (cafe.luck = luckFrom(seed))
    room.world.newSeed = () => luck.below(2 ** 30)
    await room.referee.do('session.check-in-all', { names: NAMES })
    cafe.tokens = { phones: {}, tablets: {} }
    for (const tableId of TABLES) {
      await room.referee.do('venue.change-table', { tableId })
      cafe.tokens.tablets[tableId] = (await pair(room, { role: 'table', tableId })).token
    }
    for (const name of WITH_PHONES) {
      const phone = await join(room, name)
      cafe.tokens.phones[name] = phone.token
      phone.socket.close()
    }
    await cafe.plugIn()
    for (const tableId of TABLES) {
      const showing = { kind: 'table', tableId }
      await room.referee.do('screen.show', { screenId: `at-${tableId}`, showing })
    }
    await cafe.settle()
    return cafe
  }

  get referee() {
    return this.room.referee
  }

  /** Where somebody is, as the panel shows it. */
  sittingOf(name) {
    return this.referee.sittings.find(({ players }) => players.some((one) => one.name === name))
  }

  async restart() {
    await this.room.restart()
    await this.plugIn()
  }

  async plugIn() {
    const { room, tokens } = this
    const { refereeUrl, screenUrl } = room.running
    // An automatic screen is meant to leave a table when a second match begins.
    room.screen.socket.close()
    await room.screen.closed
    Object.assign(this, { tablets: {}, screens: {}, phones: {} })
    for (const id of TABLES) {
      this.tablets[id] = await connect(new URL(`#token=${tokens.tablets[id]}`, refereeUrl).href)
      this.screens[id] = await connect(`${screenUrl}&screen=at-${id}`)
    }
    for (const name of WITH_PHONES) this.phones[name] = await rejoin(room, tokens.phones[name])
  }

  /** Waits until everybody has been told all that has happened. */
  settle() {
    const devices = [this.tablets, this.screens, this.phones].flatMap(Object.values)
    return Promise.all([this.referee, ...devices].map((client) => client.caughtUp()))
  }
}
