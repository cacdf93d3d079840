<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { listed } from '@shared/base/text'
import { TABLE_SIZES } from '@shared/league/split'
import type { Fields } from '@shared/protocol/commands'
import { LONGEST_TABLE_NAME, tableName, type VenueTable } from '@shared/protocol/tables'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import IconButton from '@renderer/ui/IconButton.vue'
import { isolated } from '@renderer/ui/wording'

type Changes = Omit<Fields<'venue.change-table'>, 'tableId'>

const props = defineProps<{ table: VenueTable }>()
const room = useRoom()

const saved = computed(() => {
  const { named, name, seats, closed } = props.table
  return { name: named ? name : '', seats: seats ?? ('' as const), closed }
})
/** The fields' own, so that news from the tables does not undo what is being typed. */
const shown = ref({ ...saved.value })
const numbered = computed(() => tableName(props.table.id, {}))
const pinned = computed(() =>
  room.players.filter(({ id }) => room.wishes.pins[id] === props.table.id),
)

for (const field of ['name', 'seats', 'closed'] as const) {
  watch(() => saved.value[field], showSaved.bind(null, field))
}

function showSaved(field: keyof Changes): void {
  shown.value = { ...shown.value, [field]: saved.value[field] }
}

async function save(field: keyof Changes): Promise<void> {
  const { name, seats, closed } = shown.value
  const values = { name: name.trim() || null, seats: seats === '' ? null : seats, closed }
  const reply = await send('venue.change-table', {
    tableId: props.table.id,
    [field]: values[field],
  })
  if (reply === undefined) showSaved(field)
}
</script>

<template>
  <tr>
    <th scope="row">{{ table.id }}</th>
    <td class="words">
      <input
        v-model="shown.name"
        :aria-label="`Name of ${numbered}`"
        :placeholder="numbered"
        :maxlength="LONGEST_TABLE_NAME"
        dir="auto"
        @change="save('name')"
      />
    </td>
    <td class="words">
      <input
        v-model="shown.seats"
        type="number"
        v-bind="TABLE_SIZES"
        :aria-label="`Seats at ${table.name}`"
        placeholder="Any"
        @change="save('seats')"
      />
    </td>
    <td class="words">
      <input
        v-model="shown.closed"
        type="checkbox"
        :aria-label="`Close ${table.name} tonight`"
        @change="save('closed')"
      />
    </td>
    <td class="words hint">{{ listed(pinned.map(({ name }) => isolated(name))) }}</td>
    <td>
      <IconButton
        :icon="Trash2"
        :label="`Remove ${table.name}`"
        @click="send('venue.remove-table', { tableId: table.id })"
      />
    </td>
  </tr>
</template>

<style scoped>
th,
td:last-child {
  width: 1%;
}

input[dir] {
  width: 100%;
}
</style>
