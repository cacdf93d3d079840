<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { listed, nameKey } from '@shared/base/text'
import { useRegulars } from '@renderer/features/tonight/people/regulars'
import { isNewName } from '@renderer/features/players/new-names'
import SuggestField from '@renderer/ui/SuggestField.vue'
import { useDraft } from '@renderer/link/draft'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import { useEntering, type Entry } from './entering'

/** Enters one player or one team. `now` asks for a latecomer's seat in the current round. */
const props = defineProps<{ now?: boolean; focused?: boolean }>()
const room = useRoom()
const { everybody } = useRegulars()
const { entered, enter } = useEntering()
const holder = useTemplateRef('holder')
const field = useTemplateRef('field')
const latest = ref('')

const draft = useDraft(
  () => `entrant:${room.tournament?.id}`,
  () => ({
    asTeam: room.tournament?.entrants.some(({ players }) => players.length > 1) ?? false,
    typed: '',
    members: [] as string[],
    teamName: '',
  }),
)

const isIn = (name: string): boolean => entered.value.has(nameKey(name))
/** The same few letters find the next person who has not entered yet. */
const choices = computed(() =>
  everybody.value.map(({ name }) => name).sort((a, b) => Number(isIn(a)) - Number(isIn(b))),
)
/** Somebody whose name is here, and who has not been entered. */
const unfinished = computed(() => {
  const { typed, asTeam, members } = draft.value
  return typed.trim() || (asTeam && members[0]) || null
})

function tagOf(name: string): string {
  if (isIn(name)) return 'entered'
  return isNewName(name, room.players) ? 'new' : ''
}

function putBack(text: string): void {
  if (field.value) field.value.typed ||= text
}

async function add(entry: Entry): Promise<boolean> {
  if (!(await enter([entry], props.now))) return false
  latest.value = listed(entry.players.map(isolated))
  return true
}

async function pick(name: string): Promise<void> {
  const { asTeam, members } = draft.value
  // The field also gives up what was half typed when it is left, which must not become a player.
  if (!holder.value?.matches(':focus-within')) putBack(name)
  else if (asTeam) draft.value.members = [...new Set([...members, name])]
  else if (!(await add({ players: [name] })) && !isIn(name)) putBack(name)
}

async function addTeam(): Promise<void> {
  const { members, typed, teamName } = draft.value
  const players = typed.trim() ? [...members, typed] : members
  if (players.length === 0) return
  if (!(await add({ players, teamName: teamName.trim() || undefined }))) return
  Object.assign(draft.value, { members: [], teamName: '' })
  if (field.value) field.value.typed = ''
  focus()
}

function focus(): void {
  holder.value?.querySelector('input')?.focus()
}

function toggleTeam(): void {
  draft.value.asTeam = !draft.value.asTeam
  focus()
}

onMounted(() => {
  if (props.focused) focus()
  putBack(draft.value.typed)
  watch(
    () => field.value?.typed,
    (typed) => (draft.value.typed = typed ?? draft.value.typed),
  )
})

defineExpose({ focus, unfinished })
</script>

<template>
  <div class="stack">
    <div class="row">
      <div ref="holder" class="grow">
        <SuggestField
          ref="field"
          :aria-label="draft.asTeam ? 'Add a player to the team' : 'Enter a player'"
          :placeholder="draft.asTeam ? 'Player, then Enter' : 'Name, then Enter'"
          :choices="choices"
          :players="room.players"
          :tag-of="tagOf"
          @pick="pick"
        />
      </div>
      <KeyButton :aria-pressed="draft.asTeam" @press="toggleTeam">As a team</KeyButton>
    </div>
    <template v-if="draft.asTeam">
      <div v-if="draft.members.length > 0" class="row members">
        <KeyButton
          v-for="(name, index) in draft.members"
          :key="name"
          :aria-label="`Take ${name} out of the team`"
          @press="draft.members.splice(index, 1)"
        >
          <X :size="14" /> <bdi>{{ name }}</bdi>
        </KeyButton>
      </div>
      <form class="row" @submit.prevent="addTeam">
        <input
          v-model="draft.teamName"
          class="grow"
          aria-label="Team’s name"
          placeholder="Name, if any"
          autocomplete="off"
          dir="auto"
        />
        <KeyButton :disabled="!unfinished" @press="addTeam">Enter the team</KeyButton>
      </form>
    </template>
    <p v-if="latest" class="hint clipped" role="status">Entered: {{ latest }}</p>
  </div>
</template>

<style scoped>
.members {
  flex-wrap: wrap;
}

.members > * {
  max-width: 100%;
}
</style>
