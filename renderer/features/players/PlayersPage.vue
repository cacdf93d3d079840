<script setup lang="ts">
import { computed, ref } from 'vue'
import { byName, counted, nameKey } from '@shared/base/text'
import type { PlayerRow } from '@shared/protocol/players'
import SeatingWishes from '@renderer/features/seating/SeatingWishes.vue'
import { allowed } from '@renderer/link/allowed'
import { useRoom } from '@renderer/link/room'
import { send } from '@renderer/link/commands'
import { useNavigation } from '@renderer/table/navigation'
import { useAnswer } from '@renderer/link/questions'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'
import EraseDialog from './EraseDialog.vue'
import MergeDialog from './MergeDialog.vue'
import NameFields from './NameFields.vue'
import PlayerLine from './PlayerLine.vue'

const MOST_SHOWN = 100

const room = useRoom()
const navigation = useNavigation()
const standings = useAnswer('league.standings', () => ({ seasonId: null }))
const name = ref('')
const nickname = ref('')
const showArchived = ref(false)
const showAll = ref(false)
const seating = ref<PlayerRow | null>(null)
const merging = ref<PlayerRow | null>(null)
const erasing = ref<PlayerRow | null>(null)

const played = computed(
  () => new Map(standings.value?.rows.map((row) => [row.playerId, row.played])),
)
const archived = computed(() => room.players.filter((player) => player.archived).length)

/** Typing a name looks for it, in the archive too, before it is added a second time. */
const found = computed(() => {
  const typed = nameKey(name.value)
  return room.players
    .filter((player) => nameKey(player.name).includes(typed) || player.mergedNames.includes(typed))
    .filter((player) => !player.archived || showArchived.value || typed !== '')
    .sort(byName)
})
const shown = computed(() => found.value.slice(0, showAll.value ? undefined : MOST_SHOWN))

async function add(): Promise<void> {
  const fields = { name: name.value, nickname: nickname.value.trim() || undefined }
  name.value = nickname.value = ''
  if ((await send('player.add', fields)) !== undefined || name.value !== '') return
  name.value = fields.name
  nickname.value = fields.nickname ?? ''
}
</script>

<template>
  <section class="box stack">
    <header class="row">
      <h2 class="grow">People</h2>
      <KeyButton v-if="archived > 0" @press="showArchived = !showArchived">
        {{ showArchived ? 'Hide' : 'Show' }} {{ archived }} archived
      </KeyButton>
      <KeyButton v-if="allowed('import.discard')" @press="navigation.open('league', 'files')"
        >Import a list</KeyButton
      >
    </header>
    <div class="row">
      <NameFields
        v-model:name="name"
        v-model:nickname="nickname"
        label="New player’s name"
        @submit="add"
      />
      <KeyButton :primary="name !== ''" @press="add">Add player</KeyButton>
    </div>
    <p v-if="room.players.length === 0" class="hint">
      Nobody yet. Add people here, or just type their names when you start a match.
    </p>
    <p v-else class="hint">
      Type to find somebody, or to add them. A nickname tells two people of one name apart.
    </p>
    <ul v-if="shown.length > 0" aria-label="Players">
      <PlayerLine
        v-for="player in shown"
        :key="player.id"
        :player="player"
        :played="played.get(player.id) ?? 0"
        @seat="seating = player"
        @merge="merging = player"
        @erase="erasing = player"
      />
    </ul>
    <KeyButton v-if="found.length > shown.length" @press="showAll = true">
      Show {{ counted(found.length - shown.length, 'more player') }}
    </KeyButton>
  </section>
  <ModalDialog v-if="seating" :title="`Seating ${isolated(seating.name)}`" @close="seating = null">
    <SeatingWishes :player-id="seating.id" />
  </ModalDialog>
  <MergeDialog v-if="merging" :player="merging" @close="merging = null" />
  <EraseDialog v-if="erasing" :player="erasing" @close="erasing = null" />
</template>
