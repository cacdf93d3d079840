import { once } from 'node:events'
import WebSocket from 'ws'
import { tokenOf } from './page-end'

/** `room` is a host test's, or a component or browser test's venue. */
const addressOf = (room) =>
  `http://127.0.0.1:${new URL(room.refereeUrl ?? room.running.refereeUrl).port}`
const asOwner = (room, work) => (room.asReferee ? room.asReferee(work) : work(room.referee))

/** Dials with a token that opens nothing, and gives the code that the host hangs up with. */
export async function closeCodeFor(room, token) {
  const socket = new WebSocket(`ws://${new URL(addressOf(room)).host}/ws`)
  await once(socket, 'open')
  socket.on('message', () => socket.close(1000))
  socket.send(JSON.stringify({ type: 'hello', token }))
  const [code] = await once(socket, 'close')
  return code
}

/** Does what a device does with the pairing code, which leaves it waiting for the host's press. */
export async function askToPair(room, code) {
  const answer = await fetch(new URL(`/pair/${code}`, addressOf(room)), { redirect: 'manual' })
  const page = new URL(answer.headers.get('location'), addressOf(room))
  const token = tokenOf(page.href)
  await closeCodeFor(room, token)
  return { token, number: Number(new URLSearchParams(page.hash.slice(1)).get('number')) }
}

/** Pairs a device as 'staff', 'screen' or 'table', which turns phones on. `url` opens its page. */
export function pair(room, { role, tableId, name }) {
  return asOwner(room, async (owner) => {
    await owner.do('devices.invite')
    const { token, number } = await askToPair(room, owner.devices.code)
    await owner.do('devices.pair', { number, duty: { role, tableId }, name })
    const path = role === 'screen' ? '/screen/' : '/referee/?device'
    const url = new URL(`${path}#token=${token}`, addressOf(room)).href
    return { token, url, deviceId: owner.devices.paired.at(-1).id }
  })
}
