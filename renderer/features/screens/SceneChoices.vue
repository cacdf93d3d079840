<script setup lang="ts">
import { computed } from 'vue'
import type { Scene } from '@shared/protocol/screens'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { hasContent, tournamentsOn } from './scenes'
import { SCENE_LABELS } from './wording'

const ROOM: [Scene, string][] = [
  ['tables', 'F'],
  ['scores', 'G'],
  ['results', 'R'],
  ['standings', 'S'],
  ['podium', 'P'],
  ['order', 'O'],
  ['timer', 'T'],
  ['joining', 'J'],
  ['message', 'M'],
]
const TOURNAMENT: [Scene, string][] = [
  ['entrants', 'E'],
  ['bracket', 'K'],
  ['tournament-standings', 'U'],
  ['tournament-podium', 'W'],
]

/** Without `ticked` there is no cycle to make, and nothing to wait for that is empty now. */
const props = defineProps<{ ticked?: Scene[]; tournamentId?: string }>()
const emit = defineEmits<{ choose: [scene: Scene]; tick: [scenes: Scene[]] }>()
const room = useRoom()

const offered = computed(() => {
  const hasTournament =
    room.onShow.length > 0 || TOURNAMENT.some(([each]) => props.ticked?.includes(each))
  return hasTournament ? [...ROOM, ...TOURNAMENT] : ROOM
})

function isEmpty(scene: Scene): boolean {
  const { tournamentId } = props
  return !hasContent(
    scene,
    room,
    tournamentsOn({ kind: 'scenes', scenes: [scene], tournamentId }, room),
  )
}

function toggle(scene: Scene): void {
  const before = props.ticked ?? []
  emit(
    'tick',
    before.includes(scene) ? before.filter((each) => each !== scene) : [...before, scene],
  )
}
</script>

<template>
  <div class="scenes" role="group" aria-label="Scenes">
    <div v-for="[scene, hotkey] in offered" :key="scene" class="row scene">
      <input
        v-if="ticked"
        type="checkbox"
        :checked="ticked.includes(scene)"
        :aria-label="`In turn: ${SCENE_LABELS[scene]}`"
        @change="toggle(scene)"
      />
      <KeyButton
        :hotkey="hotkey"
        :detail="isEmpty(scene) ? 'Nothing yet' : undefined"
        :disabled="!ticked && isEmpty(scene)"
        :aria-pressed="ticked?.includes(scene)"
        @press="emit('choose', scene)"
      >
        {{ SCENE_LABELS[scene] }}
      </KeyButton>
    </div>
  </div>
</template>

<style scoped>
.scenes {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
  gap: 0.35rem 0.9rem;
}

.scene > .key-button {
  flex: 1;
  min-height: 2.9rem;
}

.scene :deep(.detail) {
  color: var(--muted);
}

.scene > input[type='checkbox'] {
  width: 1.5rem;
  height: 1.5rem;
}
</style>
