<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { counted } from '@shared/base/text'
import { titleOf } from '@shared/games/titles'
import type { VenueTable } from '@shared/protocol/tables'
import { searchKey } from '@renderer/ui/suggestions'
import { send } from '@renderer/link/commands'
import { allowed } from '@renderer/link/allowed'
import { useRoom } from '@renderer/link/room'
import { onDevice } from '@renderer/link/token'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey, useKeys } from '@renderer/ui/keys'
import { stepOutOf } from '@renderer/ui/lost-focus'
import { useTonight } from '../tonight'
import { useHostTime } from './host-time'
import { namesAt } from './table-actions'
import TableCard from './TableCard.vue'

const MOST_AT_FULL_WIDTH = 3
const MOST_AT_FULL_SIZE = 8

const room = useRoom()
const tonight = useTonight()
const now = useHostTime()
const cards = useTemplateRef('cards')
const field = useTemplateRef('field')
const showsSpare = ref(false)
const typed = ref('')

const open = computed(() => room.tables.tables.filter(({ closed }) => !closed))
const closed = computed(() => room.tables.tables.filter(({ closed }) => closed))
/**
 * They are only numbers that some busy evening needed. One that has a key and comes before a table in
 * use keeps its place, or the next table's button would slide under a finger as it is freed.
 */
const spare = computed(() => {
  const last = open.value.findLast(({ id, sitting }) => sitting && numberKey(id))?.id ?? 0
  return open.value.filter(({ id, sitting, named }) => !sitting && !named && id > last)
})
const all = computed(() =>
  open.value.filter((table) => showsSpare.value || !spare.value.includes(table)),
)
const dense = computed(() => all.value.length > MOST_AT_FULL_SIZE)
/** The number keys run out at twelve. */
const needsFinding = computed(() => all.value.some(({ id }) => !numberKey(id)))
const shown = computed(() => (needsFinding.value ? all.value.filter(isFound) : all.value))
const round = computed(() => (tonight.ended ? null : room.tables.round))

function isFound({ id, name, sitting }: VenueTable): boolean {
  const key = searchKey(typed.value)
  if (/^\d+$/.test(key)) return id === Number(key)
  const texts = [name, titleOf(sitting?.game ?? ''), ...(sitting ? namesAt(sitting) : [])]
  return texts.some((text) => searchKey(text).includes(key))
}

function openFound(): void {
  if (shown.value.length !== 1 || !field.value) return
  stepOutOf(field.value)
  cards.value?.[0]?.act()
  typed.value = ''
}

useKeys({ keys: () => (needsFinding.value ? ['F'] : []), press: () => field.value?.focus() })
</script>

<template>
  <section class="stack" aria-label="Tables">
    <div v-if="needsFinding" class="row">
      <input
        ref="field"
        v-model="typed"
        class="grow"
        aria-label="Find a table"
        :placeholder="`Find a table by its number, a player or a game${onDevice ? '' : ', then Enter (F)'}`"
        autocomplete="off"
        dir="auto"
        @keydown.enter="openFound"
        @keydown.esc="typed = ''"
      />
    </div>
    <p v-if="shown.length === 0 && all.length > 0" class="hint">No table has that.</p>
    <div class="cards" :class="{ many: dense, few: all.length <= MOST_AT_FULL_WIDTH }">
      <TableCard
        v-for="table in shown"
        ref="cards"
        :key="table.id"
        :table="table"
        :now="now"
        :dense="dense"
      />
    </div>
    <footer class="row">
      <KeyButton
        v-if="round && !round.played"
        class="minor"
        hotkey="D"
        @press="tonight.dialog = { kind: 'seat', round: round.number }"
      >
        Draw round {{ round.number }} again
      </KeyButton>
      <p v-else-if="round" class="hint">Round {{ round.number }}.</p>
      <p v-if="tonight.sittings.length > 0" class="hint tip">
        Press a name to move them, or a table’s name for more.
      </p>
      <template v-if="allowed('venue.change-table')">
        <KeyButton
          v-for="{ id, name } in closed"
          :key="id"
          class="minor"
          @press="send('venue.change-table', { tableId: id, closed: false })"
        >
          <bdi>{{ name }}</bdi> is closed: open it
        </KeyButton>
      </template>
      <KeyButton v-if="spare.length > 0" class="minor" @press="showsSpare = !showsSpare">
        {{ showsSpare ? 'Hide' : 'Show' }} {{ counted(spare.length, 'free table') }}
      </KeyButton>
    </footer>
  </section>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(12.8rem, 1fr));
  grid-auto-rows: minmax(min-content, 14rem);
  gap: 0.6rem;
}

.few {
  grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
}

.many {
  grid-auto-rows: auto;
  gap: 0.5rem;
}

footer {
  flex-wrap: wrap;
  row-gap: 0;
}

.tip {
  margin-right: auto;
}
</style>
