// A quad round the shadow that one upright cylinder throws on the ground.
layout(location = 2) in vec4 place;
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 build;

uniform vec3 light;
uniform vec4 turn;    // As in solid.vert; straight down for the plate's shadow map.
uniform vec4 screen;

out vec2 vGround;
out vec4 vEnds;   // Where the shadows of its bottom and its top fall.
out vec4 vShape;  // Radius, heights of bottom and top, opacity.
out vec2 vAxis;

void main() {
  vec2 fall = -light.xy / light.z;
  vec2 reach = vec2(build.w, 0.0);
  vShape = vec4(place.w, max(place.z, 0.0), max(place.z, 0.0) + build.x, color.a);
  vEnds = vec4(place.xy + fall * vShape.y - reach, place.xy + fall * vShape.z + reach);
  vAxis = place.xy;
  float margin = place.w + 0.14 + 0.12 * vShape.z;
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vGround = mix(min(vEnds.xy, vEnds.zw) - margin, max(vEnds.xy, vEnds.zw) + margin, corner);
  vec2 ground = vec2(vGround.x * turn.x - vGround.y * turn.y, vGround.x * turn.y + vGround.y * turn.x);
  gl_Position = vec4(screen.xy + screen.zw * vec2(ground.x, ground.y * turn.w + min(place.z, 0.0) * turn.z), 0.99, 1.0);
}
