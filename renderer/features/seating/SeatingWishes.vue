<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { byName } from '@shared/base/text'
import { tableName } from '@shared/protocol/tables'
import SuggestField from '@renderer/ui/SuggestField.vue'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import IconButton from '@renderer/ui/IconButton.vue'
import { quoted } from '@renderer/ui/wording'

const props = defineProps<{ playerId: string }>()
const room = useRoom()
const unknown = ref('')

/** A venue that has never needed a table still has a first one to choose. */
const tables = computed(() =>
  room.tables.tables.length > 0 ? room.tables.tables : [{ id: 1, name: tableName(1, {}) }],
)
const pinnedTo = computed({
  get: () => room.wishes.pins[props.playerId] ?? null,
  set: (tableId) => void send('wish.pin', { playerId: props.playerId, tableId }),
})
const others = computed(() => room.players.filter(({ id }) => id !== props.playerId).sort(byName))
const keptFrom = computed(() => {
  const ids = room.wishes.apart.filter((pair) => pair.includes(props.playerId)).flat()
  return others.value.filter(({ id }) => ids.includes(id))
})
const choices = computed(() =>
  others.value.filter((other) => !keptFrom.value.includes(other)).map(({ name }) => name),
)

function keepApart(otherId: string, apart: boolean): void {
  void send('wish.keep-apart', { playerIds: [props.playerId, otherId], apart })
}

function add(name: string): void {
  const other = others.value.find((player) => player.name === name)
  unknown.value = other ? '' : name
  if (other) keepApart(other.id, true)
}
</script>

<template>
  <div class="stack">
    <div class="pairs">
      <label class="field">
        <span>Always seat at</span>
        <select v-model="pinnedTo">
          <option :value="null">Any table</option>
          <option v-for="{ id, name } in tables" :key="id" :value="id">{{ name }}</option>
        </select>
      </label>
      <label class="field">
        <span>Keep apart from</span>
        <SuggestField
          aria-label="Keep apart from"
          placeholder="Type a name"
          closed
          :choices="choices"
          :players="others"
          :tag-of="() => ''"
          @pick="add"
        />
      </label>
    </div>
    <p v-if="unknown" class="warning" role="alert">Nobody else is called {{ quoted(unknown) }}.</p>
    <ul v-if="keptFrom.length > 0" class="stack" aria-label="Kept apart from">
      <li v-for="{ id, name } in keptFrom" :key="id" class="row">
        <p class="grow">
          Kept apart from <bdi>{{ name }}</bdi>
        </p>
        <IconButton
          :icon="X"
          :label="`Stop keeping apart from ${name}`"
          @click="keepApart(id, false)"
        />
      </li>
    </ul>
    <p class="hint">For every draw from now on. No screen or guest’s phone shows this.</p>
  </div>
</template>
