<script setup lang="ts">
import { computed } from 'vue'
import { tableName } from '@shared/protocol/tables'
import GameChoice from '@renderer/features/matches/GameChoice.vue'
import { useNewMatch } from '@renderer/features/matches/new-match'
import PlayerList from '@renderer/features/matches/PlayerList.vue'
import { useRoom } from '@renderer/link/room'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { useTonight } from '../tonight'

const room = useRoom()
const tonight = useTonight()
const newMatch = useNewMatch()

const asked = newMatch.tableId
const title = asked === null ? 'Open a table' : `A game at ${tableName(asked, room.tableNames)}`
const tables = computed(() =>
  room.tables.tables.filter(
    ({ id, closed, sitting }) =>
      [asked, newMatch.tableId].includes(id) || (!closed && (!sitting || sitting.finished)),
  ),
)

/** The next table that is opened is for other people. */
function done(): void {
  newMatch.seatTable([], null)
  tonight.closeDialog()
}
</script>

<template>
  <ModalDialog :title="title" wide @close="tonight.closeDialog">
    <div class="columns">
      <div class="stack">
        <PlayerList />
        <label v-if="tables.length > 0" class="row">
          Table
          <select v-model="newMatch.tableId" class="grow">
            <option :value="null">Any that is free</option>
            <option v-for="{ id, name, seats } in tables" :key="id" :value="id">
              {{ seats ? `${name}, seats ${seats}` : name }}
            </option>
          </select>
        </label>
      </div>
      <GameChoice :on-started="done" />
    </div>
  </ModalDialog>
</template>

<style scoped>
:global(.modal.wide:has(> .columns .picker)) {
  width: min(100%, 70rem);
}

.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 2.4fr);
  align-items: start;
  gap: 1.2rem;
}

/* The dialog is their box. */
.columns :deep(section.box) {
  padding: 0;
}

@media (max-width: 800px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
