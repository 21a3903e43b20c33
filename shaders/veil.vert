layout(location = 0) in vec3 in_point; // On the screen.

out vec2 from_middle;

void main() {
    from_middle = in_point.xy / 2.0;
    gl_Position = vec4(in_point.xy, 0.0, 1.0);
}
