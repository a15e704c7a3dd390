// One lathed mesh serves every disk, peg and the plate: an instance stretches it and keeps its bevel.
layout(location = 0) in vec4 around;   // The normal's outward and upward parts; direction from the axis.
layout(location = 1) in vec4 profile;  // Shares of the radius and of the height; then bevels inward and upward.
layout(location = 2) in vec4 place;    // Base and radius.
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 build;    // Height, radius of the disk above, length of peg above, sideways reach.

uniform vec4 turn;    // Cosine and sine of the yaw, then of the pitch.
uniform vec4 screen;  // Origin and scale in clip space.
uniform vec3 key;     // Towards the lamp that lights the walls. Only bare.frag has a use for it.

// Centroid, or a thin bevel is shaded from beyond its own edge and sparkles.
centroid out vec3 vLocal;
centroid out vec3 vNormal;
out vec4 vColor;
out vec4 vBuild;
out vec4 vLit;

void main() {
  float bevel = min(min(build.x * 0.3, place.w * 0.6), 0.02);
  // A top reaches only just under the disk that covers it.
  float radius = max(place.w * profile.x - bevel * profile.z, build.y - 0.02);
  vLocal = vec3(around.zw * radius, build.x * profile.y + bevel * profile.w);
  vLocal.x += sign(around.z) * build.w;
  vNormal = vec3(around.zw * around.x, around.y);
  vColor = color;
  vBuild = build;
  // The plate's top, which lies below 0, keeps its colour.
  vec3 top = mix(color.rgb, vec3(1.0), 0.16 * step(0.0, place.z));
  vLit = vec4(mix(color.rgb * (0.72 + 0.48 * dot(vNormal, key)), top, max(around.y, 0.0)), color.a);

  vec3 world = place.xyz + vLocal;
  vec2 ground = vec2(world.x * turn.x - world.y * turn.y, world.x * turn.y + world.y * turn.x);
  vec2 flattened = vec2(ground.x, ground.y * turn.w + world.z * turn.z);
  gl_Position = vec4(screen.xy + screen.zw * flattened, (ground.y * turn.z - world.z * turn.w) / 8.0, 1.0);
}
