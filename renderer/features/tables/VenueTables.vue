<script setup lang="ts">
import { computed } from 'vue'
import { MOST_TABLES } from '@shared/protocol/fields'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import VenueTableRow from './VenueTableRow.vue'

const room = useRoom()

const tables = computed(() => room.tables.tables)
/** The lowest number that is not in use. */
const nextId = computed(() => {
  const gap = tables.value.findIndex(({ id }, index) => id !== index + 1)
  return 1 + (gap < 0 ? tables.value.length : gap)
})

function add(): void {
  void send('venue.change-table', { tableId: nextId.value })
}
</script>

<template>
  <section class="box stack">
    <h2>Tables</h2>
    <p class="hint">
      Tables are made as they are needed. Add yours to name them, and to say how many each seats: a
      draw never puts more there.
    </p>
    <table v-if="tables.length > 0" class="figures">
      <thead>
        <tr>
          <th scope="col">Number</th>
          <th scope="col" class="words">Name</th>
          <th scope="col" class="words">Seats</th>
          <th scope="col" class="words">Closed tonight</th>
          <th scope="col" class="words">Pinned here</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <VenueTableRow v-for="table in tables" :key="table.id" :table="table" />
      </tbody>
    </table>
    <div class="row">
      <KeyButton :disabled="nextId > MOST_TABLES" @press="add">Add a table</KeyButton>
    </div>
  </section>
</template>
