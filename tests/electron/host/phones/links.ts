import { roomWithPhones } from './guests'

const RACERS = ['Ann', 'Ben', 'Cy']

/** 3:3 with a phone in every seat, and no clock measured yet. */
export async function roomAtBuzzer(options = {}) {
  const room = await roomWithPhones(RACERS)
  await room.referee.do('match.start', { game: 'three-three', players: RACERS, options })
  for (const phone of room.guests) await phone.caughtUp()
  return room
}

/**
 * Puts a phone at the end of a link whose delays pass on the world's clock. `out` is towards the
 * phone, and `back` towards the host. The phone's own clock is `offset` ahead.
 */
export function linked({ world }, phone, { offset = 0, out = 0, back = out } = {}) {
  const link = { phone, offset, out, back }
  link.clock = () => world.uptime() + link.offset
  link.measure = async (trips = 8, afresh = true) => {
    let { probe } = await phone.do('clock', { at: link.clock(), probe: null, afresh })
    for (let trip = 0; trip < trips; trip += 1) {
      world.pass(link.out)
      const at = link.clock()
      world.pass(link.back)
      probe = (await phone.do('clock', { at, probe, afresh: false })).probe
    }
    return link
  }
  return link
}

export const tapOf = (phone, at = 0) => ({ prompt: phone.match.prompt, at, choice: null })

/** Each tap is `[link, ms from now at which it is made, ms that it claims to be earlier]`. */
export async function race(room, ...taps) {
  const start = room.world.uptime()
  for (const [{ phone }] of taps) await phone.caughtUp()
  const arrivals = taps.map(([link, made, lie = 0]) => ({
    phone: link.phone,
    fields: tapOf(link.phone, Math.max(0, link.clock() + made - lie)),
    due: start + made + link.back,
  }))
  for (const { phone, fields, due } of arrivals.sort((a, b) => a.due - b.due)) {
    room.world.pass(due - room.world.uptime())
    await phone.send('tap', fields)
  }
  await room.pass(1000)
  return room.screen.match.view.table.phase
}
