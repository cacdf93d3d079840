// A room of phones that all lose their sockets and dial again at once, each time that it is told to.
import WebSocket from 'ws'

const address = `${process.argv[2].replace('http', 'ws')}/ws/phone`
const phones = JSON.parse(process.argv[3])

function redial(phone) {
  phone.socket?.terminate()
  const socket = (phone.socket = new WebSocket(address, { localAddress: phone.from }))
  socket.on('open', () => socket.send(JSON.stringify({ type: 'hello', token: phone.token })))
  return new Promise((resolve, reject) => {
    socket.on('error', reject)
    socket.on('message', (data) => data.includes('{"type":"ready"') && resolve())
  })
}

process.on('message', async () => {
  await Promise.all(phones.map(redial))
  process.send('all are back')
})
process.on('disconnect', () => process.exit())
