// The least that any host could do for a move: one durable INSERT, and 2 KB to every socket.
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { WebSocketServer } from 'ws'

const db = new Database(join(process.argv[2], 'floor.db'))
for (const setting of ['journal_mode = WAL', 'synchronous = FULL', 'fullfsync = ON']) {
  db.pragma(setting)
}
db.exec('CREATE TABLE moves (move TEXT NOT NULL)')
const insert = db.prepare('INSERT INTO moves VALUES (?)')
const view = JSON.stringify({ type: 'match', match: 'x'.repeat(2048 - 27) })

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
server.on('listening', () => console.log(`socket ws://127.0.0.1:${server.address().port}`))
server.on('connection', (socket) => {
  socket.once('message', () => {
    socket.send('{"type":"ready"}')
    socket.on('message', (move) => {
      insert.run(String(move))
      for (const viewer of server.clients) viewer.send(view)
    })
  })
})
