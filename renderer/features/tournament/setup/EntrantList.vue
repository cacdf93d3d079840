<script setup lang="ts">
import { Shuffle, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { counted, nameKey } from '@shared/base/text'
import { useRoom } from '@renderer/link/room'
import { useDraft } from '@renderer/link/draft'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { membersToName } from '@renderer/ui/team-members'
import { useCheckIn } from './check-in'
import { useEntering } from './entering'
import OrderedList from './OrderedList.vue'
import PasteEntrants from './PasteEntrants.vue'
import TeamsDialog from './TeamsDialog.vue'

const emit = defineEmits<{ skip: [] }>()
const room = useRoom()
const checkIn = useCheckIn()
const { entered, enter, remove } = useEntering()
const dialog = ref<'paste' | 'teams' | null>(null)
const pasted = useDraft(
  () => `pasted:${checkIn.view.id}`,
  () => '',
)

const waiting = computed(() =>
  (room.evening?.attendees ?? []).filter(
    ({ name, goneHome }) => !goneHome && !entered.value.has(nameKey(name)),
  ),
)
const items = computed(() =>
  checkIn.view.entrants.map((each) => ({
    id: each.id,
    name: each.name,
    detail: membersToName(each),
  })),
)
const heading = computed(() => {
  const { entrants } = checkIn.view
  const teams = entrants.filter(({ players }) => players.length > 1).length
  const alone = entrants.length - teams
  if (entrants.length === 0) return 'Who is playing?'
  if (teams === 0) return counted(alone, 'player')
  return counted(teams, 'team') + (alone > 0 ? `, ${alone} alone` : '')
})
const season = computed(() => room.evening?.seasons.find(({ id }) => id === room.evening?.seasonId))
const seededBy = computed({
  get: () => checkIn.view.seeding.by,
  set: (by) => checkIn.seeds.seedBy(by),
})

/** A one-line field would run the names of a list together. */
function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text').trim() ?? ''
  if (!text.includes('\n')) return
  event.preventDefault()
  pasted.value = `${pasted.value}\n${text}`.trim()
  dialog.value = 'paste'
}
</script>

<template>
  <section class="box stack" aria-label="Entrants">
    <h2>{{ heading }}</h2>
    <KeyButton
      v-if="waiting.length > 0"
      :primary="items.length === 0"
      @press="enter(waiting.map(({ name }) => ({ players: [name] })))"
    >
      Enter everyone here tonight ({{ waiting.length }})
    </KeyButton>
    <div @paste="onPaste"><slot /></div>
    <div class="pairs">
      <KeyButton @press="dialog = 'paste'">Paste a list</KeyButton>
      <KeyButton :disabled="entered.size < 2" @press="dialog = 'teams'">Make teams</KeyButton>
    </div>
    <p v-if="items.length === 0" class="hint">
      Type each name, or paste a list. Anybody checked in on Tonight can be entered with one click.
    </p>
    <template v-else>
      <div class="row">
        <select v-model="seededBy" class="grow" aria-label="Seeding">
          <option value="draw">In a random order</option>
          <option value="rating">Best rating first</option>
          <option value="standing">By standing: {{ season?.name ?? 'all results' }}</option>
          <option value="hand">In my own order</option>
        </select>
        <IconButton :icon="Shuffle" label="Draw again" data-repeats @click="seededBy = 'draw'" />
      </div>
      <KeyButton class="skip" @press="emit('skip')">Skip to the game and format</KeyButton>
      <OrderedList
        v-slot="{ item }"
        class="seeds"
        aria-label="Seeds"
        :items="items"
        @reorder="checkIn.seeds.arrange"
      >
        <IconButton :icon="X" :label="`Remove ${item.name}`" @click="remove(item.id)" />
      </OrderedList>
    </template>
    <PasteEntrants v-if="dialog === 'paste'" v-model="pasted" @close="dialog = null" />
    <TeamsDialog v-if="dialog === 'teams'" @close="dialog = null" />
  </section>
</template>

<style scoped>
.seeds {
  /* Its scroll bar stands in the box's margin, and leaves the room to the names. */
  margin-right: -0.7rem;
  overflow-y: auto;
}

/* For the keyboard, to which every line is three stops. */
.skip:not(:focus) {
  position: absolute;
  clip-path: inset(50%);
}

select {
  text-overflow: ellipsis;
}
</style>
