<script setup lang="ts">
import { UserPlus, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { MAX_TEXT_LENGTH } from '@shared/base/text'
import type { LiveLine, SheetPlayer } from '@shared/score-sheets/live-sheet'
import { isNewName } from '@renderer/features/players/new-names'
import IconButton from '@renderer/ui/IconButton.vue'
import PlayerName from '@renderer/ui/show/PlayerName.vue'
import { addingPlayer, isBlank, movingPlayer } from './changes'
import { useSheet } from './in-hand'
import NameField from './NameField.vue'

const props = defineProps<{ line: LiveLine; row: number; inQuiz: boolean }>()
const { sheet, known, removed, edit, isStaff } = useSheet()
const takesMembers = ref(false)
/** Held until the field is left, so that nothing from another device gets into it. */
const typedName = ref<string | null>(null)

const isTheOne = computed(() => sheet.value.sides === 'one-against-all' && props.row === 0)
const label = computed(() => {
  if (sheet.value.sides === 'teams') return `Team ${props.row + 1}`
  if (sheet.value.sides === 'co-operative') return 'Together'
  return isTheOne.value ? 'The one' : 'The rest'
})

function rename({ target }: Event): void {
  typedName.value = (target as HTMLInputElement).value
  edit({ type: 'team', key: props.line.key, name: typedName.value })
}

function remove({ key, name }: SheetPlayer): void {
  edit({ type: 'player', key, off: true })
  removed.value = { what: name, putBack: [{ type: 'player', key, off: false }] }
}
</script>

<template>
  <div class="members row" :class="{ quiz: inQuiz }" role="group" :aria-label="label">
    <input
      v-if="isStaff && sheet.sides === 'teams'"
      class="team-name"
      :value="typedName ?? line.name"
      :aria-label="`Name of team ${row + 1}`"
      :placeholder="label"
      :maxlength="MAX_TEXT_LENGTH"
      autocomplete="off"
      dir="auto"
      @input="rename"
      @blur="typedName = null"
    />
    <bdi v-else class="eyebrow">{{ line.name || label }}</bdi>
    <span v-for="player in line.members" :key="player.key" class="member">
      <NameField
        v-if="player.name === '' && isStaff"
        name=""
        aria-label="Missing name"
        placeholder="Who was this?"
        data-missing="true"
        @pick="edit({ type: 'player', key: player.key, name: $event })"
      />
      <button
        v-else
        type="button"
        class="clipped"
        :disabled="sheet.sides === 'co-operative' || isTheOne"
        @click="edit(...movingPlayer(sheet, player))"
      >
        <PlayerName :name="player.name" />{{ ' ' }}
        <b v-if="isStaff && isNewName(player.name, known)">new</b>
      </button>
      <button
        v-if="isStaff"
        type="button"
        :aria-label="`Remove ${player.name}`"
        @click="remove(player)"
      >
        <X :size="16" />
      </button>
    </span>
    <IconButton
      v-if="isStaff && inQuiz && !takesMembers"
      :icon="UserPlus"
      :label="`Say who is in ${line.name || label}`"
      @click="takesMembers = true"
    />
    <span v-else-if="isStaff" class="adding">
      <NameField
        v-if="!isTheOne || line.members.length === 0"
        :aria-label="`Add a player: ${label}`"
        placeholder="Add a player"
        :data-missing="!inQuiz && isBlank(line)"
        @pick="edit(addingPlayer(sheet, $event, line.key))"
      />
    </span>
  </div>
</template>

<style scoped>
.members {
  flex: 1;
  flex-wrap: wrap;
  gap: 0.25rem;
  min-width: 0;
  padding-block: 0.3rem;
}

.eyebrow {
  min-width: 4.6rem;
}

.member {
  display: flex;
  max-width: 100%;
  border-radius: 0.5rem;
  background: var(--raised);
}

button {
  min-height: 1.9rem;
  padding: 0 0.4rem;
  border: 0;
  border-radius: inherit;
  background: none;
}

button:enabled {
  cursor: pointer;
}

svg {
  display: block;
}

b {
  color: var(--accent);
  font-size: 0.8rem;
}

.adding {
  width: 8rem;
}

.team-name {
  width: 7rem;
  text-overflow: ellipsis;
}

.quiz {
  padding-block: 0;
}

.quiz .team-name {
  flex: 1 1 11rem;
}

[data-device] button {
  min-width: 48px;
  min-height: 48px;
}
</style>
