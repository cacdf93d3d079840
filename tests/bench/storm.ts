import { fork } from 'node:child_process'
import { once } from 'node:events'
import { dealDuring, startRound } from './dealing'
import type { Measure } from './measure'
import { beside, serve } from './served'
import { median, ms } from './statistics'
import { addressOf, joinByPhone } from './table'

const GUESTS = Array.from({ length: 150 }, (_, index) => `Guest ${index + 1}`)
const STORMS = 3

export const stormMs: Measure = {
  key: 'stormMs',
  what: 'the slowest deal while 150 phones drop and return together',
  target: 100,
  async take() {
    const host = await serve()
    const [referee, screen] = [await host.referee(), await host.screen()]
    await referee.do('phones.turn', { on: true })
    await referee.do('session.check-in-all', { names: GUESTS })
    await referee.do('seating.draw', { round: 1, size: 4, without: [] })
    for (const { sitting } of referee.view('tables').tables) {
      const lines = sitting.players.map(({ name }, score) => ({ players: [name], score }))
      await referee.do('result.enter', { sheet: { game: 'Azul', decidedBy: 'highest', lines } })
    }
    const phones = []
    for (const [index, name] of GUESTS.entries()) {
      const from = addressOf(index)
      const phone = await joinByPhone(host, referee.view('phones').code, name, from)
      await referee.do('phones.admit-all')
      phone.socket.terminate()
      phones.push({ token: phone.token, from })
    }
    await startRound(referee, screen)

    // In a process of their own, or their work would be counted against the deals.
    const crowd = fork(beside('storm-phones.mjs'), [host.origin, JSON.stringify(phones)])
    const connected = () => referee.view('phones').phones.filter((phone) => phone.connected).length
    async function storm(): Promise<void> {
      crowd.send('drop and return')
      await once(crowd, 'message')
      while (connected() < GUESTS.length) await referee.arrival('phones')
    }
    await storm()

    const times = []
    const before = referee.bytesOf('phones') + referee.bytesOf('screen')
    for (let count = 0; count < STORMS; count += 1) {
      times.push(...(await dealDuring(referee, screen, storm)))
    }
    const bytes = referee.bytesOf('phones') + referee.bytesOf('screen') - before
    crowd.kill()
    await host.stop()
    const notes = [
      `median ${ms(median(times))}, of ${times.length} in ${STORMS} storms`,
      `each storm sends the panel ${Math.round(bytes / STORMS / 1000)} KB`,
    ]
    return { figure: Math.round(Math.max(...times)), notes }
  },
}
