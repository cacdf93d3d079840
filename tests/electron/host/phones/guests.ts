import { greeted, openSocket } from '../../client'
import { openRoom } from '../room'

const dial = (room, hello) => greeted(openSocket(room.running.refereeUrl, {}, '/ws/phone'), hello)

/** A phone that has given the code, and no name yet. */
export const knock = (room, code = room.referee.phones.code) => dial(room, { type: 'knock', code })

/** A phone that comes back with its token. `move` plays against the prompt that it last saw. */
export async function rejoin(room, token) {
  return asGuest(await dial(room, { type: 'hello', token }), token)
}

export async function join(room, name) {
  const phone = await knock(room)
  const { token } = await phone.do('join', { name })
  await room.referee.caughtUp()
  return asGuest(phone, token)
}

function asGuest(phone, token) {
  const move = async (move, id) => {
    await phone.caughtUp()
    return phone.send('move', { prompt: phone.match.prompt, move }, id)
  }
  return Object.assign(phone, { token, move })
}

/** A room with phones on and the door open. `guests` has a phone for each of the names. */
export async function roomWithPhones(names = [], options = {}) {
  const room = await openRoom(options)
  await room.referee.do('phones.turn', { on: true })
  await room.referee.do('phones.admission', { mode: 'open' })
  room.guests = []
  for (const name of names) room.guests.push(await join(room, name))
  return room
}

export const phoneIdOf = ({ referee }, name) =>
  referee.phones.phones.find((phone) => phone.name === name).id

/** Gives the id of the device that this player's phone now is. */
export async function makeStaff(room, name) {
  await room.referee.do('devices.make-staff', { phoneId: phoneIdOf(room, name) })
  return room.referee.devices.paired.at(-1).id
}

/** The staff's panel, opened with a phone's token. */
export const asStaff = (room, { token }) =>
  greeted(openSocket(room.running.refereeUrl), { type: 'hello', token })
